import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Amount, useMoney } from '@/client/runtime/money';
import { useTimeZoneName } from '@/client/runtime/office/use-time-zone-name';
import { DayFields, daysOf } from '@/client/runtime/records/day-fields';
import { ExportButton } from '@/client/runtime/records/export-button';
import { ReadFailure } from '@/client/runtime/records/read-failure';
import { useRuntime } from '@/client/runtime/runtime';
import { useMemberQuery } from '@/client/runtime/use-api';
import { usePageQuery } from '@/client/runtime/use-page-query';
import { Card, CardPair } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import { Figure, FigureTiles } from '@/client/ui/figures';
import { Fold } from '@/client/ui/fold';
import { Muted } from '@/client/ui/layout';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import type { Output } from '@/shared/api/endpoints';
import { movementsIn, Reconciliation } from './reconciliation';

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
  const { text } = useMoney();
  const busyDays = days.filter((day) => day.bets !== 0 || movementsIn(day).length > 0);
  return (
    <>
      <Card
        title={`From ${days.at(-1)?.dayStr} to ${days[0]?.dayStr}`}
        lead="Revenue is stakes less wins, of the bets that settled on each day. A rollback or a refund counts on its own day, so a past day never changes."
      >
        <Tiles titles={FIGURES} figures={totals} />
        <DataTable
          label="Days"
          rows={busyDays}
          empty="No money moved on these days."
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
      <CardPair>
        <Card title="How it changed" lead="Over all of these days.">
          <Reconciliation figures={totals} />
        </Card>
        <Card title="Day by day" lead="Open a day for its movements.">
          {busyDays.length === 0 && <Muted>No money moved on these days.</Muted>}
          <div>
            {busyDays.map((day) => (
              <Fold
                key={day.day}
                title={day.dayStr}
                note={`${text(day.owedAtStart)} to ${text(day.owedAtEnd)}`}
              >
                <Reconciliation figures={day} />
              </Fold>
            ))}
          </div>
        </Card>
      </CardPair>
    </>
  );
}

export function ReportPage(): ReactNode {
  const [params, setQuery] = usePageQuery();
  const days = daysOf(params);
  // Not suspended: a range can be refused while it is being typed, and its fields have to stay.
  const { data, error, refetch } = useQuery({
    ...useMemberQuery('report', days),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <Card title="Dates" lead={`Up to 366 days, in ${useTimeZoneName()} time. Left empty, the last 30.`}>
        <DayFields days={days} onChange={(changed) => setQuery({ ...changed }, { replace: true })} />
        {error && !data && <ReadFailure error={error} onRetry={refetch} />}
      </Card>
      {data ? <Report {...data} /> : !error && <PageSkeleton rows={5} />}
    </>
  );
}
