import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Output } from '../../../../shared/api/endpoints';
import { Amount } from '../../../runtime/money';
import { DayFields, daysOf } from '../../../runtime/records/day-fields';
import { ExportButton } from '../../../runtime/records/export-button';
import { useRuntime } from '../../../runtime/runtime';
import { useMemberQuery, useSite } from '../../../runtime/use-api';
import { usePageQuery } from '../../../runtime/use-page-query';
import { Callout } from '../../../ui/callout';
import { Card } from '../../../ui/card';
import { DataTable } from '../../../ui/data-table';
import { Figure, FigureTiles } from '../../../ui/figures';
import { PageSkeleton } from '../../../ui/page-skeleton';

const FIGURES = {
  stakes: 'Stakes',
  wins: 'Wins',
  revenue: 'Revenue',
  deposits: 'Deposits',
  withdrawals: 'Withdrawals',
};

const OWED = {
  total: 'In all',
  wallets: 'In wallets',
  gameWallets: "In vendors' wallets",
  openBets: 'On open bets',
};

function namesOf<T extends object>(titles: T): (keyof T & string)[] {
  return Object.keys(titles) as (keyof T & string)[];
}

function Tiles<K extends string>({
  titles,
  figures,
}: {
  titles: Record<K, string>;
  figures: Record<NoInfer<K>, string>;
}): ReactNode {
  return (
    <FigureTiles>
      {namesOf(titles).map((name) => (
        <Figure key={name} label={titles[name]}>
          <Amount value={figures[name]} />
        </Figure>
      ))}
    </FigureTiles>
  );
}

function Report({ from, to, days, totals, owed }: Output<'report'>): ReactNode {
  const { api } = useRuntime();
  return (
    <>
      <Card
        title={`From ${days.at(-1)?.dayStr} to ${days[0]?.dayStr}`}
        lead="Revenue is stakes less wins, of the bets that settled on each day."
      >
        <Tiles titles={FIGURES} figures={totals} />
        <DataTable
          label="Days"
          rows={days.filter((day) => day.bets > 0 || Number(day.deposits) > 0 || Number(day.withdrawals) > 0)}
          empty="No bets or payments on these days."
          columns={[
            { title: 'Day', cell: ({ dayStr }) => <strong>{dayStr}</strong> },
            { title: 'Bets', cell: ({ bets }) => bets, atEnd: true, named: true },
            ...namesOf(FIGURES).map((name) => ({
              title: FIGURES[name],
              cell: (day: (typeof days)[number]) => <Amount value={day[name]} />,
              atEnd: true,
              named: true,
            })),
          ]}
        />
        <ExportButton fetchFile={() => api('exportReport', { from, to })} />
      </Card>
      <Card title="Owed to members" lead={`At the end of ${days[0]?.dayStr}, or now if that is sooner.`}>
        <Tiles titles={OWED} figures={owed} />
      </Card>
    </>
  );
}

export function ReportPage(): ReactNode {
  const [params, setQuery] = usePageQuery();
  const days = daysOf(params);
  // Not suspended: a range can be refused while it is being typed, and its fields have to stay.
  const { data, error } = useQuery({ ...useMemberQuery('report', days), placeholderData: keepPreviousData });
  return (
    <>
      <Card
        title="Dates"
        lead={`Up to 366 days, in ${useSite().timeZone.replace(/.*\//, '').replaceAll('_', ' ')} time. Left empty, the last 30.`}
      >
        <DayFields days={days} onChange={(changed) => setQuery({ ...changed }, { replace: true })} />
        {error && <Callout tone="danger">{error.message}</Callout>}
      </Card>
      {data ? <Report {...data} /> : !error && <PageSkeleton rows={5} />}
    </>
  );
}
