import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { text } from './tokens';

const Room = styled.div`
  /* The width of a bold letter, with a little to spare. */
  --letter-ems: 0.6;
  --room: 55vw;
  @supports (container-type: inline-size) {
    container-type: inline-size;
    --room: 100cqi;
  }
  &:lang(ta) {
    --letter-ems: 0.75;
  }
  h1 {
    letter-spacing: -0.02em;
  }
`;

/** A page's title, made smaller where its longest word would otherwise break. */
export function FittedTitle({ children }: { children: string }): ReactNode {
  const letters = Math.max(...children.split(/[\s-]/).map((word) => word.length), 1);
  const fitting = `var(--room) / ${letters} / var(--letter-ems)`;
  return (
    <Room>
      <h1 style={{ fontSize: `clamp(1.125rem, ${fitting}, ${text.title})` }}>{children}</h1>
    </Room>
  );
}
