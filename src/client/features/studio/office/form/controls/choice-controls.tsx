import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ToolButton } from '@/client/features/studio/office/kit/buttons';
import { Field } from '@/client/features/studio/office/kit/field';
import { Segmented } from '@/client/features/studio/office/kit/segmented';
import { slotOf } from '@/shared/site/slot';
import { asList, asText, type ControlProps } from '../field-props';
import { OptionSelect } from './option-select';
import { useOptions } from './use-options';

/** What fits in a panel's width. */
const MAX_SEGMENTS = { count: 4, letters: 21 };
const MAX_CHIPS = 8;

export function ChoiceControl({ frame, slot: { schema }, value, onChange }: ControlProps): ReactNode {
  const options = useOptions(schema, [value]);
  const usual = asText(schema.default);
  const shown = asText(value) ?? usual;
  const none = frame.required
    ? !shown && 'Choose…'
    : !usual && (schema['x-form']?.empty ?? (schema.enum ? 'Auto' : 'None'));
  const choose = (next?: string): void =>
    onChange(next === usual && !frame.required ? undefined : next || undefined);
  const segments = none ? [{ value: '', label: none }, ...options] : options;
  const fits =
    schema.enum &&
    segments.length <= MAX_SEGMENTS.count &&
    segments.map(({ label }) => label).join('').length <= MAX_SEGMENTS.letters;
  return (
    <Field {...frame}>
      {(control) =>
        fits ? (
          <Segmented label={frame.label} value={shown ?? ''} options={segments} onChange={choose} />
        ) : (
          <OptionSelect
            {...control}
            value={shown}
            options={options}
            none={none || undefined}
            onChange={choose}
          />
        )
      }
    </Field>
  );
}

const Chips = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 6px;

  &:empty {
    display: none;
  }

  > button {
    flex: 0 1 auto;
    padding: 4px 10px;
    font-weight: 500;
    text-align: start;
    white-space: normal;
  }
`;

/** Any number of choices. A few are all in view, and of many only the chosen ones are. */
export function ChoicesControl({ frame, slot, value, onChange }: ControlProps): ReactNode {
  const chosen = asList(value);
  const options = useOptions(slotOf(slot.root, slot.schema.items).schema, chosen);
  const isFew = options.length <= MAX_CHIPS;
  function toggle(one?: string): void {
    const next = chosen.includes(one) ? chosen.filter((each) => each !== one) : [...chosen, one];
    if (one) onChange(next.length > 0 ? next : undefined);
  }
  return (
    <Field {...frame}>
      {(control) => (
        <>
          <Chips role="group" aria-label={frame.label} aria-describedby={control['aria-describedby']}>
            {options
              .filter((option) => isFew || chosen.includes(option.value))
              .map(({ value: own, label }) => (
                <ToolButton key={own} aria-pressed={chosen.includes(own)} onClick={() => toggle(own)}>
                  {chosen.includes(own) && <Check size={14} />}
                  {label}
                </ToolButton>
              ))}
          </Chips>
          {!isFew && (
            <OptionSelect
              {...control}
              value={undefined}
              none="Add…"
              options={options.filter((option) => !chosen.includes(option.value))}
              onChange={toggle}
            />
          )}
        </>
      )}
    </Field>
  );
}
