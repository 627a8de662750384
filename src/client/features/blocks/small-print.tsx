import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { part } from '@/client/ui/part';
import { color, text } from '@/client/ui/tokens';

const Terms = styled.p`
  max-inline-size: 140ch;
  margin-inline: var(--centring, 0);
  color: ${color.muted};
  font-size: ${text.tiny};
  white-space: pre-line;
`;

/** An offer's terms. Nothing may clip or fold them. */
export function SmallPrint({ children }: { children?: string }): ReactNode {
  return (
    children && (
      <Terms {...part('small-print')}>
        <bdi>{children}</bdi>
      </Terms>
    )
  );
}
