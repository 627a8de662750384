import { Search } from 'lucide-react';
import { type ReactNode, startTransition, Suspense, useDeferredValue, useState } from 'react';
import type { Input } from '../../../../shared/api/endpoints';
import { MemberLink } from '../../../runtime/office/office-link';
import { useMemberApi } from '../../../runtime/use-api';
import { Card } from '../../../ui/card';
import { PageSkeleton } from '../../../ui/page-skeleton';
import { Pager } from '../../../ui/pager';
import { TextField } from '../../../ui/text-field';
import { text } from '../../../ui/tokens';
import { BetFilters, useBetQuery } from '../bet-filters';
import { BetTable, TotalTiles } from '../bet-table';

function FoundBets({
  query,
  onTurn,
}: {
  query: Input<'findBets'>;
  onTurn: (page: number) => void;
}): ReactNode {
  const { content, total, pageNum, totalPages, totals, openStake } = useMemberApi('findBets', query);
  return (
    <>
      {total > 0 && <TotalTiles totals={totals} openStake={openStake} />}
      <BetTable
        bets={content}
        empty={query.search ? 'No bet matches. A name or an id has to be whole.' : 'There are no such bets.'}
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
  // Not in the address, where a member's name would stay in the browser's history.
  const [typed, setTyped] = useState('');
  const search = useDeferredValue(typed).trim() || undefined;
  return (
    <Card title="Look up bets" lead="Newest first. The result is the member's.">
      <TextField
        type="search"
        icon={Search}
        label="Username, game code, round or bet id"
        maxLength={255}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          if (filters.query.pageNum) filters.turnTo(1);
        }}
      />
      <BetFilters {...filters} byStatus />
      <Suspense fallback={<PageSkeleton rows={5} />}>
        <FoundBets query={{ ...filters.shown, search }} onTurn={filters.turnTo} />
      </Suspense>
    </Card>
  );
}

export function MemberBets({ memberId }: { memberId: string }): ReactNode {
  const [pageNum, setPageNum] = useState(1);
  return (
    <Card title="Bets">
      <FoundBets
        query={{ memberId, pageNum, pageSize: 5 }}
        onTurn={(page) => startTransition(() => setPageNum(page))}
      />
    </Card>
  );
}
