import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import { FieldFrame } from './text-field';
import { color } from './tokens';

const Picker = styled.span`
  position: relative;
  display: flex;
  flex: 1;
  align-items: center;
  margin-inline: -14px;
  border-radius: inherit;
  select {
    flex: 1;
    inline-size: 0;
    block-size: 46px;
    padding-inline: 14px 40px;
    border: 0;
    border-radius: inherit;
    outline-offset: 0;
    background: ${color.surface};
    color: ${color.text};
    font: inherit;
    text-overflow: ellipsis;
    appearance: none;
    cursor: pointer;
  }
  svg {
    position: absolute;
    inset-inline-end: 14px;
    pointer-events: none;
  }
`;

interface Props extends ComponentProps<'select'> {
  label: string;
  options: readonly { value: string; label: string }[];
  hint?: ReactNode;
  error?: string;
}

/** One of a list, chosen with the system's own picker. */
export function SelectField({ label, options, hint, error, ...select }: Props): ReactNode {
  return (
    <FieldFrame label={label} hint={hint} error={error} required={select.required}>
      {(control) => (
        <Picker>
          <select {...control} {...select}>
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown size={18} />
        </Picker>
      )}
    </FieldFrame>
  );
}
