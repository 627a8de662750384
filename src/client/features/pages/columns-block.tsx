import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { BlockList, useOpenBlocks } from '@/client/runtime/blocks';
import type { BlockProps } from '@/client/runtime/manifest';
import { Container } from '@/client/ui/layout';
import { from, radius, space } from '@/client/ui/tokens';
import type { Block } from '@/shared/pages/shown-block';

const Row = styled(Container)<{ $widths: string; $count: number }>`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0 clamp(20px, 3.4vw, 48px);
  align-items: start;
  &[data-align='middle'] {
    align-items: center;
  }
  @media (min-width: 768px) {
    grid-template-columns: ${({ $widths, $count }) => ($count > 3 ? 'repeat(2, minmax(0, 1fr))' : $widths)};
  }
  ${from.desktop} {
    grid-template-columns: ${({ $widths }) => $widths};
  }
`;

const Column = styled.div`
  --gutter: 0px;
  --widest-gutter: 0px;
  --above-panel: ${space.section};
  > * > :not(:first-child) {
    --above-panel: clamp(16px, 2vw, 28px);
    &:not([data-spacing]) {
      --section: clamp(16px, 2vw, 28px);
    }
  }
  /* The page's margins are not there to draw a band in, so it becomes a panel. */
  && > * > [data-background] {
    --gutter: clamp(16px, 2.4vw, 32px);
    --widest-gutter: 32px;
    margin-block-start: var(--above-panel);
    border-radius: ${radius.card};
    &:not([data-spacing]) {
      --section: clamp(16px, 2.4vw, 32px);
    }
  }
`;

export function ColumnsBlock({
  block: { columns, widths = [], align },
  isFirst,
}: BlockProps<'columns'>): ReactNode {
  const openOf = useOpenBlocks();
  // A column whose blocks are all hidden gives its room to the others.
  const shown = columns
    .map((blocks, index) => ({ index, blocks: openOf(blocks as Block[]) }))
    .filter(({ blocks }) => blocks.length > 0);
  if (shown.length === 0) return null;
  const template = shown.map(({ index }) => `minmax(0, ${widths[index] ?? 1}fr)`).join(' ');
  return (
    <Row data-align={align} $widths={template} $count={shown.length}>
      {shown.map(({ index, blocks }, place) => (
        <Column key={index}>
          <BlockList blocks={blocks} startsPage={isFirst && place === 0} />
        </Column>
      ))}
    </Row>
  );
}
