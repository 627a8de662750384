import type { ReactNode } from 'react';
import { Stack } from '@/client/ui/layout';
import { ToolButton } from '../kit/buttons';
import { Hint } from '../kit/panel';
import { useProblems } from '../state/use-problems';
import { useValue } from '../state/use-value';
import { fieldMarker, thenFocusField } from './field-focus';
import type { NestingProps } from './field-props';
import { FormFold } from './form-fold';
import { ObjectFields } from './object-fields';
import { summaryOf } from './summary';
import { worstOf } from './use-field-problems';
import { useReading } from './use-reading';

/** An object under a key: folded, with what it holds in words. */
export function GroupField(props: NestingProps): ReactNode {
  const { file, path, slot, label, hint, required } = props;
  const [value, setValue] = useValue(file, path);
  const summary = summaryOf(slot, value, useReading());
  return (
    <Stack {...fieldMarker(file, path)}>
      <FormFold
        title={label}
        summary={summary || slot.schema['x-form']?.empty}
        mark={worstOf(useProblems(file, path))}
        paths={[path]}
      >
        {hint && <Hint>{hint}</Hint>}
        <ObjectFields {...props} />
        {value !== undefined && !required && (
          <ToolButton onClick={thenFocusField(() => setValue(undefined, { label: `Clear “${label}”` }))}>
            Clear these settings
          </ToolButton>
        )}
      </FormFold>
    </Stack>
  );
}
