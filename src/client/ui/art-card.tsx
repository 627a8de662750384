import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import { ArtHeader } from './art-header';
import { panel } from './layout';
import { part } from './part';
import { color, text } from './tokens';

export const ArtCards = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr));
  gap: 16px;
`;

const Box = styled.article`
  ${panel}
  --art-ratio: 2.8;
  display: flex;
  flex-direction: column;
  overflow: hidden;
  &:target {
    outline: 2px solid ${color.brandText};
  }
  > div {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 12px;
    padding: 16px 18px;
    > details:last-child {
      margin-block-end: -16px;
      font-size: ${text.small};
    }
  }
  header {
    /* Takes up the slack, so that a row's buttons line up. */
    flex: 1;
    color: ${color.muted};
    font-size: ${text.small};
  }
  h2 {
    margin-block-end: 4px;
    color: ${color.text};
    font-size: ${text.lead};
  }
`;

interface Props extends ComponentProps<typeof ArtHeader> {
  id: string;
  title: string;
  summary?: ReactNode;
  children: ReactNode;
}

/** An offer or an item: its picture, its name, and what can be done about it. */
export function ArtCard({ id, title, summary, children, ...art }: Props): ReactNode {
  return (
    <Box {...part('card')} id={id} aria-label={title}>
      <ArtHeader {...art} />
      <div>
        <header>
          <h2>
            <bdi>{title}</bdi>
          </h2>
          <bdi>{summary}</bdi>
        </header>
        {children}
      </div>
    </Box>
  );
}
