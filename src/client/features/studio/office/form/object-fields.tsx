import type { ReactNode } from 'react';
import { Stack } from '@/client/ui/layout';
import { valueIn } from '../state/site-values';
import { useProblems } from '../state/use-problems';
import { useValue } from '../state/use-value';
import { fieldsOf, type KeyField } from './field-order';
import type { NestingProps } from './field-props';
import { FormFold } from './form-fold';
import { ProblemNotes } from './problem-notes';
import { useFieldProblems, worstOf } from './use-field-problems';

interface Props extends Pick<NestingProps, 'file' | 'path' | 'slot' | 'Inner'> {
  only?: readonly string[];
  omit?: readonly string[];
}

/** The fields of an object's keys, one under another. */
export function ObjectFields({ file, path, slot, Inner, only, omit }: Props): ReactNode {
  const [value] = useValue(file, path);
  const problems = useProblems(file, path);
  const all = fieldsOf(slot, value);
  const own = useFieldProblems(file, path, (step) => all.some(({ key }) => key === step));
  const problemsOf = (some: KeyField[]): typeof problems =>
    problems.filter((problem) => some.some(({ key }) => key === problem.path[path.length]));
  const fields = (only ? only.flatMap((name) => all.filter(({ key }) => key === name)) : all).filter(
    (field) => !omit?.includes(field.key) && (!field.isWaiting || problemsOf([field]).length > 0),
  );
  // Whoever asks for a key by name wants it seen, and a fold with nothing before it would hide the whole form.
  const folds = !only && fields.some(({ place }) => place !== 'rare');
  const rare = fields.filter(({ place }) => folds && place === 'rare');
  const draw = ({ key, slot: inner, label, hint, required }: KeyField): ReactNode => (
    <Inner key={key} {...{ file, label, hint, required }} path={[...path, key]} slot={inner} />
  );
  const filled = rare.filter(({ key, required }) => !required && valueIn(value, [key]) !== undefined);
  const groups = fields.filter(({ place }) => !only && place === 'group');
  return (
    <>
      {!only && <ProblemNotes {...own} />}
      {fields.filter((field) => !rare.includes(field) && !groups.includes(field)).map(draw)}
      {groups.length + rare.length > 0 && (
        <Stack $gap={6}>
          {groups.map(draw)}
          {rare.length > 0 && (
            <FormFold
              title="More options"
              summary={filled.map(({ label }) => label).join(' · ')}
              mark={worstOf(problemsOf(rare))}
              paths={rare.map(({ key }) => [...path, key])}
            >
              {rare.map(draw)}
            </FormFold>
          )}
        </Stack>
      )}
    </>
  );
}
