import type { ReactNode } from 'react';
import { Chip } from '../../ui/button';
import { Row } from '../../ui/layout';

interface Props<T> {
  label: string;
  options: readonly T[];
  value: T | undefined;
  labelOf: (option: T) => string;
  onChange: (option: T) => void;
}

/** The chips wrap, so that no choice is out of sight. */
export function ChipChoice<T extends string | number>({
  label,
  options,
  value,
  labelOf,
  onChange,
}: Props<T>): ReactNode {
  return (
    <Row role="group" aria-label={label} style={{ gap: 8 }}>
      {options.map((option) => (
        <Chip key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {labelOf(option)}
        </Chip>
      ))}
    </Row>
  );
}
