import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, radius, text, TOUCH_TARGET } from './tokens';

export interface Sorting {
  /** A column's `sortKey`, with "-" before it if the order is descending. */
  by: string;
  onSort: (by: string) => void;
  /** Names the list that stands in for the headings where there is no room for them. */
  label: string;
}

export const SortList = styled.label`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  margin-block-end: 10px;
  color: ${color.muted};
  font-size: ${text.small};
  select {
    min-inline-size: 0;
    min-block-size: ${TOUCH_TARGET};
    padding-inline: 10px;
    border: 0;
    border-radius: ${radius.control};
    background: ${color.raised};
    color: ${color.text};
    font: inherit;
  }
`;

export const SortButton = styled.button`
  min-block-size: 24px;
  font-weight: inherit;
  text-align: inherit;
  svg {
    display: inline;
    margin-inline-start: 2px;
    color: ${color.brandText};
    vertical-align: -2px;
  }
`;

export function directionOf(
  { by }: Sorting,
  sortKey: string | undefined,
): 'ascending' | 'descending' | undefined {
  if (by === sortKey) return 'ascending';
  return by === `-${sortKey}` ? 'descending' : undefined;
}

export function SortHeading({
  sorting,
  sortKey,
  title,
}: {
  sorting: Sorting;
  sortKey: string;
  title: string;
}): ReactNode {
  const direction = directionOf(sorting, sortKey);
  const Arrow = direction === 'ascending' ? ArrowUp : ArrowDown;
  return (
    <SortButton onClick={() => sorting.onSort(direction === 'descending' ? sortKey : `-${sortKey}`)}>
      {title}
      {direction && <Arrow size={13} />}
    </SortButton>
  );
}

export function SortChoice({
  sorting,
  columns,
}: {
  sorting: Sorting;
  columns: readonly { title: string; sortKey?: string }[];
}): ReactNode {
  const options = columns.flatMap(({ title, sortKey }) =>
    sortKey
      ? [
          [`-${sortKey}`, `${title} ↓`],
          [sortKey, `${title} ↑`],
        ]
      : [],
  );
  return (
    <SortList>
      {sorting.label}
      <select value={sorting.by} onChange={({ target }) => sorting.onSort(target.value)}>
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </SortList>
  );
}
