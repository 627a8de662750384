import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { BlockProps } from '@/client/runtime/manifest';
import { space } from '@/client/ui/tokens';
import { BlockSection } from './block-section';
import { Card } from './card';
import { commonRatio } from './cropped';
import { evenGrid, evenRow, rowsFor } from './even-grid';
import { itemLevelOf, longestWordIn } from './heading';

const Grid = styled.ul`
  ${evenGrid}
  --least: 13rem;
  --between: calc(${space.gap} + 4px);
  &[data-plain='true'] {
    --between: calc(${space.gap} + 18px);
  }
  &[data-small='true'] {
    /* Wider for a long word in a title, so that a phone shows one card to a row rather than break it. */
    --least: clamp(8.5rem, var(--longest-word) * 0.55rem + 2rem, 13rem);
  }
`;

export function CardsBlock({ block, isFirst }: BlockProps<'cards'>): ReactNode {
  const { items, plain, perRow = evenRow(items.length), ratio = commonRatio(items) } = block;
  const isSmall = perRow > 4;
  const longestWord = longestWordIn(items.map(({ title }) => title).join(' '));
  const sizes = `(min-width: 1024px) ${Math.ceil(90 / perRow)}vw, ${isSmall ? '50vw' : '(min-width: 640px) 50vw, 100vw'}`;
  return (
    <BlockSection block={block}>
      <Grid
        data-plain={plain}
        data-small={isSmall}
        style={{ ...rowsFor(perRow), '--longest-word': longestWord }}
      >
        {items.map((item, index) => (
          <Card
            key={index}
            item={item}
            level={itemLevelOf(block)}
            plain={plain}
            artwork={{
              sizes,
              ratio: ratio === 'original' ? undefined : ratio,
              priority: isFirst && index === 0,
            }}
          />
        ))}
      </Grid>
    </BlockSection>
  );
}
