import type { ReactNode } from 'react';
import type { BlockProps } from '@/client/runtime/manifest';
import { SeeAll } from '@/client/runtime/see-all';
import { useApi } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { Rail } from '@/client/ui/rail';
import { useWording } from '@/client/ui/use-wording';
import { categoryLink } from '@/shared/features/games/categories';
import { GameTiles } from './game-tile';

export function GameRail({ block }: BlockProps<'gameRail'>): ReactNode {
  const t = useWording();
  const { canReach } = useGates();
  const { games: gameCodes, vendor, tag, limit = gameCodes?.length ?? 14 } = block;
  const link = block.link ?? (tag && !vendor && !gameCodes ? categoryLink('HOT', tag) : undefined);
  const games = useApi('gameList', { gameCodes, vassalage: vendor, tag, pageSize: limit }).content;
  if (!games[0]) return null;
  const title = block.title || (vendor ? games[0].vendorName : t('games.featured'));
  return (
    <Rail title={title} actions={link && canReach({ link }) && <SeeAll link={link} subject={title} />}>
      <GameTiles games={games} />
    </Rail>
  );
}
