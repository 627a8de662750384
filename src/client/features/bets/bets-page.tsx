import { Dices } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { MemberCentre } from '@/client/runtime/member-centre';
import { ExportButton } from '@/client/runtime/records/export-button';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Callout } from '@/client/ui/callout';
import { Card } from '@/client/ui/card';
import { MessagePanel } from '@/client/ui/message-panel';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { Pager } from '@/client/ui/pager';
import { BetFilters, type BetQuery, useBetQuery } from './bet-filters';
import { BetTable, TotalTiles } from './bet-table';

function Bets({ shown, turnTo }: BetQuery): ReactNode {
  const t = useAccountWording();
  const { content, total, pageNum, totalPages, totals, openStake, stale } = useMemberApi('bets', shown);
  const message = t(Object.values(shown).some(Boolean) ? 'history.noMatch' : 'bets.none');
  return (
    <>
      {stale && <Callout tone="danger">{t('bets.stale')}</Callout>}
      {total > 0 && <TotalTiles totals={totals} openStake={openStake} />}
      <BetTable
        bets={content}
        empty={<MessagePanel compact icon={Dices} title={t('bets.noneTitle')} message={message} />}
      />
      <Pager page={pageNum} pages={totalPages} onTurn={turnTo} />
    </>
  );
}

function BettingHistory(): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const filters = useBetQuery();
  const { from, to, gameType, status } = filters.query;
  return (
    <Card title={t('bets.yours')}>
      <BetFilters {...filters} byStatus />
      <Suspense fallback={<PageSkeleton rows={5} />}>
        <Bets {...filters} />
      </Suspense>
      <ExportButton fetchFile={() => api('exportBets', { from, to, gameType, status })} />
    </Card>
  );
}

export function BetsPage(): ReactNode {
  return (
    <MemberCentre>
      <BettingHistory />
    </MemberCentre>
  );
}
