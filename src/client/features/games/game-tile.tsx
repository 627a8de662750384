import { memo, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { TargetLink } from '@/client/runtime/target-link';
import { useSite } from '@/client/runtime/use-api';
import { part } from '@/client/ui/part';
import { Picture } from '@/client/ui/picture';
import { from, space } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import { type Look, PageColours, tile } from './tile-styles';

const Tile = styled(TargetLink)<{ $look: Look }>`
  ${tile}
`;

const Shape = styled.div<{ $look: Look }>`
  ${tile}
  visibility: hidden;
`;

/** Three to a row at any width, for a dialog. */
export const FewGames = styled.ul`
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: ${space.gap};
  li {
    position: relative;
  }
`;

export const GameGrid = styled(FewGames)`
  ${from.tablet} {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  ${from.desktop} {
    grid-template-columns: repeat(6, minmax(0, 1fr));
  }
`;

/** Takes up a tile's room until its game has arrived. */
export function TileShape(): ReactNode {
  return (
    <Shape $look={useSite().look}>
      <i />
      <span />
    </Shape>
  );
}

/** Memoised, because the endless grid renders again with each row that it scrolls. */
export const GameTile = memo(function GameTile({ game }: { game: Game }): ReactNode {
  const t = useWording();
  return (
    <Tile {...part('game-tile')} $look={useSite().look} to={{ modal: 'game', props: { game } }}>
      <i>
        <Picture
          src={game.imageUrl}
          width={300}
          height={400}
          sizes="(min-width: 1024px) 220px, (min-width: 640px) 25vw, 33vw"
          style={{ background: game.imageColour, filter: game.maintenance ? 'grayscale(1)' : undefined }}
        />
      </i>
      <span>
        {/* A Latin name in an Arabic page loses its end, and not its start. */}
        <b dir="auto">{game.name}</b> <small dir="auto">{game.vendorName}</small>
      </span>
      {(game.maintenance ?? game.isNew) && (
        <em> {t(game.maintenance ? 'games.maintenance' : 'games.filter.new')}</em>
      )}
    </Tile>
  );
});

/** List items for a `GameGrid` or a `Rail`. */
export function GameTiles({ games }: { games: readonly Game[] }): ReactNode {
  return (
    <>
      <PageColours />
      {games.map((game) => (
        <li key={game.gameCode}>
          <GameTile game={game} />
        </li>
      ))}
    </>
  );
}
