import type { ReactNode } from 'react';
import type { BlockProps } from '@/client/runtime/manifest';
import { SeeAll } from '@/client/runtime/see-all';
import { useApiIf } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { Rail } from '@/client/ui/rail';
import { useWording } from '@/client/ui/use-wording';
import { CATEGORIES, categoryLink } from '@/shared/features/games/categories';
import { CATEGORY_ICONS } from './category-icons';
import { GameTiles } from './game-tile';

export function CategoryRail({ block }: BlockProps<'categoryRail'>): ReactNode {
  const t = useWording();
  const { category, tag, title = t(`category.${category}`), limit = 14 } = block;
  const { gate } = CATEGORIES[category];
  const games = useApiIf(useGates().isOpen(gate), 'gameList', {
    gameType: category,
    tag,
    pageSize: limit,
  })?.content;
  if (!games?.length) return null;
  return (
    <Rail
      title={title}
      icon={CATEGORY_ICONS[category]}
      actions={<SeeAll link={categoryLink(category, tag)} subject={title} />}
    >
      <GameTiles games={games} />
    </Rail>
  );
}
