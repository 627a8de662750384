import { ChevronDown } from 'lucide-react';
import type { AriaAttributes, ReactNode } from 'react';
import { styled } from 'styled-components';
import { inputBox } from '@/client/features/studio/office/kit/field';
import { color } from '@/client/ui/tokens';
import type { Option } from './use-options';

const Picker = styled.span`
  position: relative;
  display: grid;
  align-items: center;

  select {
    ${inputBox}
    padding-inline-end: 30px;
    color: ${color.text};
    text-overflow: ellipsis;
    appearance: none;
    cursor: pointer;
  }

  svg {
    position: absolute;
    inset-inline-end: 8px;
    color: ${color.muted};
    pointer-events: none;
  }
`;

interface Props extends AriaAttributes {
  id?: string;
  value: string | undefined;
  options: readonly Option[];
  /** Offers the choice of nothing, under this name. */
  none?: string;
  onChange: (value: string | undefined) => void;
}

export function OptionSelect({ value = '', options, none, onChange, ...control }: Props): ReactNode {
  return (
    <Picker>
      <select {...control} value={value} onChange={({ target }) => onChange(target.value || undefined)}>
        {none && <option value="">{none}</option>}
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <ChevronDown size={16} />
    </Picker>
  );
}
