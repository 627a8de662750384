import { ChartLine } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { MemberCentre } from '@/client/runtime/member-centre';
import { Change } from '@/client/runtime/records/change';
import { ExportButton } from '@/client/runtime/records/export-button';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Callout } from '@/client/ui/callout';
import { Card } from '@/client/ui/card';
import { type Column, DataTable } from '@/client/ui/data-table';
import { MessagePanel } from '@/client/ui/message-panel';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import type { Totals } from '@/shared/features/bets/endpoints/bets';
import { BetFilters, type BetQuery, useBetQuery } from './bet-filters';
import { TotalTiles, useResultColumns } from './bet-table';

function Sums({ shown: { from, to, gameType } }: BetQuery): ReactNode {
  const t = useAccountWording();
  const { days, types, totals, stale } = useMemberApi('profitAndLoss', { from, to, gameType });
  const figures: Column<Totals>[] = [
    { title: t('bets.count'), cell: ({ count }) => t('bets.counted', { count }) },
    ...useResultColumns<Totals>(({ net }) => <Change value={net} />),
  ];
  const warning = stale && <Callout tone="danger">{t('bets.stale')}</Callout>;
  if (totals.count === 0) {
    const message = t((from ?? to ?? gameType) ? 'history.noMatch' : 'profit.none');
    return (
      <>
        {warning}
        <MessagePanel compact icon={ChartLine} title={t('bets.noneTitle')} message={message} />
      </>
    );
  }
  return (
    <>
      {warning}
      <TotalTiles totals={totals} />
      <h3>{t('profit.byType')}</h3>
      <DataTable
        label={t('profit.byType')}
        rows={types}
        columns={[
          { title: t('column.type'), cell: (row) => <strong>{t(`category.${row.gameType}`)}</strong> },
          ...figures,
        ]}
      />
      <h3>{t('profit.byDay')}</h3>
      <DataTable
        label={t('profit.byDay')}
        rows={days}
        columns={[{ title: t('column.date'), cell: ({ dayStr }) => <strong>{dayStr}</strong> }, ...figures]}
      />
    </>
  );
}

function Profit(): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const filters = useBetQuery();
  const { from, to, gameType } = filters.query;
  return (
    <Card title={t('profit.yours')} lead={t('profit.about')}>
      <BetFilters {...filters} />
      <Suspense fallback={<PageSkeleton rows={5} />}>
        <Sums {...filters} />
      </Suspense>
      <ExportButton fetchFile={() => api('exportProfitAndLoss', { from, to, gameType })} />
    </Card>
  );
}

export function ProfitPage(): ReactNode {
  return (
    <MemberCentre>
      <Profit />
    </MemberCentre>
  );
}
