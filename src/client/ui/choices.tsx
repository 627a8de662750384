import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, radius, text } from './tokens';

const Group = styled.fieldset`
  min-inline-size: 0;
  margin: 0;
  padding: 0;
  border: 0;
  legend {
    margin-block-end: 6px;
    padding: 0;
    font-size: ${text.small};
    font-weight: 600;
  }
  > div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 220px), 1fr));
    gap: 8px;
  }
`;

const Option = styled.label`
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 10px 14px;
  border: 1px solid ${color.line};
  border-radius: min(${radius.card}, 14px);
  color: ${color.muted};
  font-size: ${text.small};
  line-height: 1.35;
  cursor: pointer;
  &[data-checked='true'] {
    border-color: ${color.brandText};
    box-shadow: inset 0 0 0 1px ${color.brandText};
  }
  svg {
    color: ${color.brandText};
  }
  span {
    flex: 1;
    min-inline-size: 0;
  }
  strong {
    display: block;
    color: ${color.text};
    font-size: ${text.body};
  }
  input {
    flex: none;
    inline-size: 20px;
    block-size: 20px;
    margin: 0;
    accent-color: ${color.brandText};
  }
`;

interface Props<T extends string> {
  name: string;
  label: string;
  options: readonly { value: T; title: string; note?: ReactNode; icon?: LucideIcon }[];
  value: string | undefined;
  onChange: (value: T) => void;
}

/** Radio buttons, each a card with a line about it. */
export function Choices<T extends string>({ name, label, options, value, onChange }: Props<T>): ReactNode {
  return (
    <Group>
      <legend>{label}</legend>
      <div>
        {options.map(({ icon: Icon, ...option }) => (
          <Option key={option.value} data-checked={option.value === value}>
            {Icon && <Icon size={22} />}
            <span>
              <strong>{option.title}</strong>
              {option.note}
            </span>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
          </Option>
        ))}
      </div>
    </Group>
  );
}
