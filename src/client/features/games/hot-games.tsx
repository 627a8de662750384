import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { BlockProps } from '@/client/runtime/manifest';
import { SeeAll } from '@/client/runtime/see-all';
import { useApi } from '@/client/runtime/use-api';
import { Section } from '@/client/ui/section';
import { from, space } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { categoryLink } from '@/shared/features/games/categories';
import { CATEGORY_ICONS } from './category-icons';
import { GameGrid, GameTiles } from './game-tile';

/** In a narrow column, a row has fewer tiles. It never has five, which would leave twelve ragged. */
const Grid = styled(GameGrid)`
  ${from.tablet} {
    --most: 4;
    --width: clamp(100% / var(--most), (44rem - 100%) * 999, 25%);
    grid-template-columns: repeat(auto-fill, minmax(max(6rem, var(--width) - ${space.gap}), 1fr));
  }
  ${from.desktop} {
    --most: 6;
  }
`;

export function HotGames({ block }: BlockProps<'hotGames'>): ReactNode {
  const t = useWording();
  const { tag, title = t('category.HOT'), limit = 12 } = block;
  const games = useApi('hotGames', { limit, tag });
  if (games.length === 0) return null;
  return (
    <Section
      title={title}
      icon={CATEGORY_ICONS.HOT}
      actions={<SeeAll link={categoryLink('HOT', tag)} subject={title} />}
    >
      <Grid>
        <GameTiles games={games} />
      </Grid>
    </Section>
  );
}
