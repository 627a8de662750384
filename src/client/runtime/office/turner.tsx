import type { ReactNode } from 'react';
import { Button } from '@/client/ui/button';
import { Actions } from './action';

/** A button's label, and what it does if there is a page that way. */
type Turn = [label: string, onTurn: (() => void) | false];

/** For a list whose pages are not counted. */
export function Turner({ back, forth }: Record<'back' | 'forth', Turn>): ReactNode {
  if (!back[1] && !forth[1]) return null;
  return (
    <Actions $justify="space-between">
      {[back, forth].map(([label, onTurn]) => (
        <Button key={label} $tone="quiet" disabled={!onTurn} onClick={onTurn || undefined}>
          {label}
        </Button>
      ))}
    </Actions>
  );
}
