import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Chip } from './button';
import { sidewaysScroll } from './layout';
import { useCurrentInView } from './use-current-in-view';
import { from } from './tokens';

const Chips = styled.div`
  ${sidewaysScroll}
  display: flex;
  gap: 8px;
  margin: -4px;
  padding: 4px;
  ${from.tablet} {
    flex-wrap: wrap;
  }
`;

interface Props<T> {
  label: string;
  options: readonly T[];
  value: T;
  labelOf: (option: T) => string;
  onChange: (option: T) => void;
}

/** One choice among a few, in a row that scrolls sideways on a phone. */
export function FilterChips<T extends string | undefined>({
  label,
  options,
  value,
  labelOf,
  onChange,
}: Props<T>): ReactNode {
  return (
    <Chips ref={useCurrentInView(value)} role="group" aria-label={label}>
      {options.map((option) => (
        <Chip
          type="button"
          key={option ?? ''}
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {labelOf(option)}
        </Chip>
      ))}
    </Chips>
  );
}
