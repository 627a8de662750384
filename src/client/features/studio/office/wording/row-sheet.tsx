import { type ReactNode, useState } from 'react';
import { Stack } from '@/client/ui/layout';
import { ToolButton } from '../kit/buttons';
import { Sheet } from '../kit/wide';
import { ColumnHeads } from './row-parts';

const PAGE_SIZE = 30;

interface Props<T> {
  heads: [string, string];
  items: readonly T[];
  children: (item: T) => ReactNode;
}

/** Draws the first rows of a long list, and more when asked. */
export function RowSheet<T>({ heads, items, children }: Props<T>): ReactNode {
  const [count, setCount] = useState(PAGE_SIZE);
  const left = items.length - count;
  return (
    <Stack>
      <Sheet>
        <ColumnHeads aria-hidden="true">
          <span>{heads[0]}</span>
          <span>{heads[1]}</span>
        </ColumnHeads>
        {items.slice(0, count).map(children)}
      </Sheet>
      {left > 0 && (
        <ToolButton onClick={() => setCount(count + 2 * PAGE_SIZE)}>
          Show more ({left.toLocaleString('en')} left)
        </ToolButton>
      )}
    </Stack>
  );
}
