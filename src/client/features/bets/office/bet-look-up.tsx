import { type ReactNode, Suspense } from 'react';
import { AddressSearch, useSearchText } from '@/client/runtime/office/address-search';
import { MemberLink } from '@/client/runtime/office/office-link';
import { usePageNumber } from '@/client/runtime/records/use-page-number';
import { useMemberApi } from '@/client/runtime/use-api';
import { Card } from '@/client/ui/card';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { Pager } from '@/client/ui/pager';
import { text } from '@/client/ui/tokens';
import type { Input } from '@/shared/api/endpoints';
import { BetFilters, type BetQuery, useBetQuery } from '../bet-filters';
import { BetTable, TotalTiles } from '../bet-table';

function FoundBets({ query, onTurn }: { query: Input<'findBets'>; onTurn: BetQuery['turnTo'] }): ReactNode {
  const { content, total, pageNum, totalPages, totals, openStake } = useMemberApi('findBets', query);
  return (
    <>
      {total > 0 && <TotalTiles totals={totals} openStake={openStake} />}
      <BetTable
        bets={content}
        empty={
          query.search ? 'No bet matches. A name or an id has to be whole.' : 'There are no bets to show.'
        }
        more={[
          ...(query.memberId
            ? []
            : [
                {
                  title: 'Member',
                  cell: ({ member }: (typeof content)[number]) => <MemberLink member={member} />,
                },
              ]),
          {
            title: "Vendor's ids",
            cell: ({ id, round, gameCode }) => (
              <div style={{ fontSize: text.tiny, overflowWrap: 'anywhere' }}>
                <p>{gameCode}</p>
                <p>Bet {id}</p>
                {round !== id && <p>Round {round}</p>}
              </div>
            ),
          },
        ]}
      />
      <Pager page={pageNum} pages={totalPages} onTurn={onTurn} />
    </>
  );
}

export function BetLookUp(): ReactNode {
  const filters = useBetQuery();
  const search = useSearchText();
  return (
    <Card title="Look up bets" lead="Newest first. The result is the member's.">
      <AddressSearch label="Username, game code, round or bet id" />
      <BetFilters {...filters} byStatus />
      <Suspense fallback={<PageSkeleton rows={5} />}>
        <FoundBets query={{ ...filters.query, search }} onTurn={filters.turnTo} />
      </Suspense>
    </Card>
  );
}

export function MemberBets({ memberId }: { memberId: string }): ReactNode {
  const [{ pageNum = 1 }, turnTo] = usePageNumber('bets');
  return (
    <Card title="Bets">
      <FoundBets query={{ memberId, pageNum, pageSize: 5 }} onTurn={turnTo} />
    </Card>
  );
}
