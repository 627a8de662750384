import { deepEqual } from 'fast-equals';
import type { ReactNode } from 'react';
import { Stack } from '@/client/ui/layout';
import { useValue } from '../state/use-value';
import { CONTROLS } from './controls/controls';
import { fieldMarker } from './field-focus';
import type { FieldProps } from './field-props';
import { LanguageMenu, PutBack, Tools } from './field-tools';
import type { ControlType } from './field-types';
import { useFieldProblems } from './use-field-problems';
import { useInLanguage } from './use-in-language';
import { useLiveValue } from './use-live-value';

/** The field of a single value, with its problems, its languages, and a way back to the live value. */
export function LeafField({ type, ...field }: FieldProps & { type: ControlType }): ReactNode {
  const { file, path, slot, label, hint, required } = field;
  const [value, setValue] = useValue(file, path);
  const { isLive, live } = useLiveValue(file, path);
  const problems = useFieldProblems(file, path);
  const inLanguage = useInLanguage(field, value, live);
  const {
    missing,
    isChanged = !deepEqual(value, live),
    putBack,
    extra,
    ...control
  } = inLanguage ?? { hint, language: undefined };
  const isItem = typeof path.at(-1) === 'number';

  function onChange(next: unknown): void {
    // Where the live site spells out the default, going back to it is no change.
    const isAsLive = isLive && next === undefined && live === (slot.schema.default ?? false);
    setValue(isAsLive ? live : (next ?? (isItem ? '' : undefined)));
  }

  const aside = !isItem && (
    <Tools>
      {isLive && isChanged && (
        <PutBack label={label} onClick={putBack ?? (() => setValue(live, { coalesce: false }))} />
      )}
      {missing && <LanguageMenu label={label} missing={missing} />}
    </Tools>
  );
  const Control = CONTROLS[type];
  return (
    <Stack $gap={2} data-localised={inLanguage && true} {...fieldMarker(file, path)}>
      <Control
        // Another language starts afresh, so that an undo in the control cannot bring in this one's text.
        key={control.language}
        {...{ file, path, slot, value, onChange }}
        {...control}
        frame={{ label, hint: control.hint, required, aside, ...problems }}
      />
      {extra}
    </Stack>
  );
}
