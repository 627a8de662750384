import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, faded, radius } from '@/client/ui/tokens';
import { type } from '../kit/look';

const Grid = styled(RadioGroup.Root)<{ $columns: number }>`
  display: grid;
  grid-template-columns: repeat(${({ $columns }) => $columns}, minmax(0, 1fr));
  align-items: start;
  gap: 10px 8px;
`;

const Tile = styled(RadioGroup.Item)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  gap: 5px;
  border-radius: ${radius.control};
  color: ${color.muted};
  font-size: ${type.caption};
  font-weight: 500;
  line-height: 1.25;
  white-space: nowrap;
  > :first-child {
    inline-size: 100%;
    overflow: hidden;
    border-radius: inherit;
    box-shadow: 0 0 0 1px ${faded(color.muted, 35)};
  }
  &:hover > :first-child {
    box-shadow: 0 0 0 1px ${color.muted};
  }
  &[aria-checked='true'] {
    color: ${color.text};
    font-weight: 600;
    > :first-child {
      box-shadow:
        0 0 0 1px ${color.surface},
        0 0 0 3px ${color.brandText};
    }
  }
  &:focus-visible {
    outline-offset: 4px;
  }
`;

interface Props<T extends string> {
  label: string;
  columns: number;
  value: string | undefined;
  options: readonly { value: T; label: string; picture: ReactNode }[];
  onChange: (value: T) => void;
}

/** One of a few choices, each with a picture of what it looks like. */
export function ChoiceTiles<T extends string>({
  label,
  columns,
  value,
  options,
  onChange,
}: Props<T>): ReactNode {
  return (
    <Grid
      $columns={columns}
      aria-label={label}
      value={value ?? null}
      onValueChange={(chosen) => onChange(chosen as T)}
    >
      {options.map((option) => (
        <Tile key={option.value} value={option.value}>
          <span aria-hidden="true">{option.picture}</span>
          <span>{option.label}</span>
        </Tile>
      ))}
    </Grid>
  );
}
