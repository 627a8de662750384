import { type ReactNode, useDeferredValue } from 'react';
import { DayFields, daysOf, pageIn } from '@/client/runtime/records/day-fields';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useSite } from '@/client/runtime/use-api';
import { usePageQuery } from '@/client/runtime/use-page-query';
import { FilterChips } from '@/client/ui/filter-chips';
import type { Input } from '@/shared/api/endpoints';
import { BET_STATUSES } from '@/shared/features/bets/statuses';
import { CATEGORIES } from '@/shared/features/games/categories';
import { GAME_TYPES } from '@/shared/game-types';
import { isOffered } from '@/shared/tenant/gate';

type Query = Input<'bets'>;

function queryOf(search: string): Query {
  const params = new URLSearchParams(search);
  return {
    ...daysOf(params),
    gameType: GAME_TYPES.find((type) => type === params.get('gameType')),
    status: BET_STATUSES.find((status) => status === params.get('status')),
    pageNum: pageIn(params),
  };
}

export interface BetQuery {
  query: Query;
  /** The last one, until the next one's answer is there. */
  shown: Query;
  change: (changes: Partial<Record<'gameType' | 'status' | 'from' | 'to', string>>) => void;
  turnTo: (page: number, options?: { replace: boolean }) => void;
}

export function useBetQuery(): BetQuery {
  const [params, setQuery] = usePageQuery();
  return {
    query: queryOf(params.toString()),
    shown: queryOf(useDeferredValue(params.toString())),
    change: (changes) => setQuery({ ...changes, page: undefined }, { replace: true }),
    turnTo: (page, options) => setQuery({ page: page > 1 ? String(page) : undefined }, options),
  };
}

export function BetFilters({ query, change, byStatus }: BetQuery & { byStatus?: boolean }): ReactNode {
  const t = useAccountWording();
  const site = useSite();
  return (
    <>
      <FilterChips
        label={t('column.type')}
        options={[undefined, ...GAME_TYPES.filter((type) => isOffered(CATEGORIES[type].gate, site))]}
        value={query.gameType}
        labelOf={(type) => t(type ? `category.${type}` : 'common.all')}
        onChange={(gameType) => change({ gameType })}
      />
      {byStatus && (
        <FilterChips
          label={t('column.status')}
          options={[undefined, ...BET_STATUSES]}
          value={query.status}
          labelOf={(status) => t(status ? `bets.status.${status}` : 'bets.anyStatus')}
          onChange={(status) => change({ status })}
        />
      )}
      <DayFields days={query} onChange={change} />
    </>
  );
}
