import { useQueries, useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useRuntime, useSiteState } from '@/client/runtime/runtime';
import { callQuery } from '@/client/runtime/use-api';
import { Button } from '@/client/ui/button';
import { Callout } from '@/client/ui/callout';
import { laidOutLast, VisuallyHidden } from '@/client/ui/layout';
import { color, layer, radius } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import type { GameListQuery, GamePage } from '@/shared/features/games/endpoints/lobby';
import { DEFAULT_PAGE_SIZE } from '@/shared/features/games/find-games';
import { FavouriteButton } from '../favourite-button';
import { GameGrid, GameTile, TileShape } from '../game-tile';
import { useFavourites } from '../use-favourites';
import { useWindowing } from './use-windowing';

const Grid = styled(GameGrid)`
  align-content: start;
  overflow-anchor: none;
  li {
    ${laidOutLast}
  }
  li[aria-hidden] {
    border-radius: ${radius.card};
    background: ${color.raised};
  }
`;

const Failure = styled.div`
  position: sticky;
  inset-block-end: 80px;
  z-index: ${layer.sideBar};
  ${Button} {
    margin-block-start: 8px;
  }
`;

type PageQuery = (pageNum: number) => {
  queryKey: unknown[];
  queryFn: () => Promise<GamePage>;
  staleTime?: number;
};

function usePageQueries(query: GameListQuery): PageQuery {
  const { api } = useRuntime();
  const memberId = useSiteState((state) => state.member?.id);
  const isOwn = query.filter === 'favourites' || query.filter === 'recent';
  return (pageNum) => {
    const call = callQuery(api, 'gameList', { ...query, pageNum });
    return isOwn ? { ...call, queryKey: ['member', memberId, ...call.queryKey], staleTime: 0 } : call;
  };
}

function Tiles({ firstPage, pageQuery }: { firstPage: GamePage; pageQuery: PageQuery }): ReactNode {
  const t = useWording();
  const { total } = firstPage;
  const favourites = useFavourites();
  const [grid, { first, end, style }] = useWindowing(total, DEFAULT_PAGE_SIZE);
  const indexes = Array.from(
    { length: Math.max(0, Math.min(end, total) - first) },
    (_, offset) => first + offset,
  );
  const pageOf = (index: number): number => Math.floor(index / DEFAULT_PAGE_SIZE) + 1;
  const laterPages = [...new Set(indexes.map(pageOf))].filter((pageNum) => pageNum > 1);
  const results = useQueries({ queries: laterPages.map(pageQuery) });
  const failed = results.filter(({ data, error }) => error && !data);
  return (
    <>
      <Grid ref={grid} style={style}>
        {indexes.map((index) => {
          const page = pageOf(index) === 1 ? firstPage : results[laterPages.indexOf(pageOf(index))]?.data;
          const game = page?.content[index % DEFAULT_PAGE_SIZE];
          return game ? (
            <li key={game.gameCode} aria-setsize={total} aria-posinset={index + 1}>
              <GameTile game={game} />
              <FavouriteButton game={game} favourites={favourites} />
            </li>
          ) : (
            <li key={index} aria-hidden>
              <TileShape />
            </li>
          );
        })}
      </Grid>
      {failed[0] && (
        <Failure>
          <Callout tone="danger">
            <p>{failed[0].error?.message}</p>
            <Button onClick={() => failed.forEach(({ refetch }) => void refetch())}>
              {t('common.retry')}
            </Button>
          </Callout>
        </Failure>
      )}
    </>
  );
}

/** Every game that matches, fetched a page at a time as it comes near the screen. */
export function EndlessGrid({ query, empty }: { query: GameListQuery; empty: ReactNode }): ReactNode {
  const t = useWording();
  const pageQuery = usePageQueries(query);
  const firstPage = useSuspenseQuery(pageQuery(1)).data;
  return (
    <>
      <VisuallyHidden role="status">{t('games.count', { count: firstPage.total })}</VisuallyHidden>
      {firstPage.total > 0 ? (
        <Tiles key={JSON.stringify(query)} firstPage={firstPage} pageQuery={pageQuery} />
      ) : (
        empty
      )}
    </>
  );
}
