import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Chip } from './button';
import { sidewaysScroll } from './layout';
import { from } from './tokens';
import { useCurrentInView } from './use-current-in-view';

const Chips = styled.div<{ $wrapped: boolean }>`
  ${sidewaysScroll}
  display: flex;
  flex-wrap: ${({ $wrapped }) => ($wrapped ? 'wrap' : 'nowrap')};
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
  value: T | undefined;
  labelOf: (option: T) => string;
  onChange: (option: T) => void;
  /** Wraps on a phone too, so that no choice is out of sight. */
  wrapped?: boolean;
}

/** One choice among a few, in a row that scrolls sideways on a phone. */
export function FilterChips<T extends string | number | undefined>({
  label,
  options,
  value,
  labelOf,
  onChange,
  wrapped = false,
}: Props<T>): ReactNode {
  return (
    <Chips ref={useCurrentInView(value)} role="group" aria-label={label} $wrapped={wrapped}>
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
