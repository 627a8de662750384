import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Muted, panel, Stack } from './layout';
import { part } from './part';
import { text } from './tokens';

const Box = styled(Stack)`
  ${panel}
  padding: clamp(16px, 2.5vw, 28px);
  > :empty {
    display: none;
  }
  h2 {
    font-size: ${text.lead};
  }
`;

/** A titled part of an inner page. */
export function Card({
  title,
  lead,
  children,
}: {
  title: string;
  lead?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Box as="section" {...part('card')}>
      <Stack $gap={4}>
        <h2>{title}</h2>
        {lead && <Muted>{lead}</Muted>}
      </Stack>
      {children}
    </Box>
  );
}

/** Two cards: side by side where there is room, and one above the other where there is not. */
export const CardPair = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(min(100%, 380px), 50% - 8px), 1fr));
  align-items: start;
  gap: 16px;
`;
