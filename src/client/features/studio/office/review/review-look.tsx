import { type ReactNode, useId } from 'react';
import { styled } from 'styled-components';
import { Stack } from '@/client/ui/layout';
import { color, from, radius } from '@/client/ui/tokens';
import { CONTROL, PANEL_PADDING, type } from '../kit/look';

/** What is read on the near side, and what is looked at on the far side, where it stays in view. */
export const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 24px;
  padding: ${PANEL_PADDING};

  ${from.desktop} {
    grid-template-columns: clamp(360px, 34%, 520px) minmax(0, 1fr);

    > :last-child {
      position: sticky;
      inset-block-start: 68px;
    }
  }
`;

/** A bordered list whose rows have a line between them. */
export const Rows = styled.ul`
  border: 1px solid ${color.line};
  border-radius: ${radius.card};
  background: ${color.surface};
  font-size: ${type.body};

  > li {
    padding: 10px 12px;
    overflow-wrap: anywhere;
  }

  > li + li {
    border-block-start: 1px solid ${color.line};
  }
`;

/** An icon, what it is about, and its actions. */
export const Line = styled.div<{ $ink?: string }>`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: start;
  gap: 0 10px;

  > svg {
    margin-block-start: 3px;
    color: ${({ $ink = color.muted }) => $ink};
  }

  > :nth-child(3) {
    display: flex;
    margin-block: calc((1.3rem - ${CONTROL}) / 2);
  }
`;

const Title = styled.h3`
  font-size: ${type.title};
`;

export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <Stack as="section" aria-labelledby={id} $gap={10}>
      <Title id={id}>{title}</Title>
      {children}
    </Stack>
  );
}
