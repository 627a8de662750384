import type { ReactNode } from 'react';
import { Button } from '@/client/ui/button';
import { Actions } from './action';

/** A button's label, and its handler, or false if there is no such page. */
type PageButton = [label: string, onClick: (() => void) | false];

/** Paging buttons for a list whose number of pages is unknown. */
export function PreviousNext({ previous, next }: Record<'previous' | 'next', PageButton>): ReactNode {
  if (!previous[1] && !next[1]) return null;
  return (
    <Actions $justify="space-between">
      {[previous, next].map(([label, onClick]) => (
        <Button key={label} $tone="quiet" disabled={!onClick} onClick={onClick || undefined}>
          {label}
        </Button>
      ))}
    </Actions>
  );
}
