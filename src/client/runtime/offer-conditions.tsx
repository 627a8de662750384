import type { ReactNode } from 'react';
import { color, text } from '@/client/ui/tokens';

/** An offer's main conditions, which stand beside whatever advertises it. */
export function OfferConditions({ conditions }: { conditions?: readonly string[] }): ReactNode {
  return (
    conditions && (
      <small style={{ display: 'block', color: color.muted, fontSize: text.tiny }}>
        {conditions.join(' ')}
      </small>
    )
  );
}
