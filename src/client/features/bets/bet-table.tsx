import type { ReactNode } from 'react';
import { Amount } from '@/client/runtime/money';
import { Change } from '@/client/runtime/records/change';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { type Column, DataTable } from '@/client/ui/data-table';
import { Figure, FigureTiles } from '@/client/ui/figures';
import { Status } from '@/client/ui/item-list';
import type { Bet, Totals } from '@/shared/features/bets/endpoints/bets';
import { leftToRight } from '@/shared/left-to-right';

type Result = Pick<Totals, 'stake' | 'win'> & Partial<Pick<Bet, 'status'>>;

export function useResultColumns<Row extends Result>(net: (row: Row) => ReactNode): Column<Row>[] {
  const t = useAccountWording();
  const named = (name: 'stake' | 'win'): Column<Row> => ({
    title: t(name === 'stake' ? 'column.stake' : 'bets.win'),
    cell: (row) =>
      (name === 'stake' || (row.status ?? 'settled') === 'settled') && <Amount value={row[name]} />,
    atEnd: true,
    named: true,
  });
  return [named('stake'), named('win'), { title: t('column.result'), cell: net, atEnd: true }];
}

export function TotalTiles({ totals, openStake = '0' }: { totals: Totals; openStake?: string }): ReactNode {
  const t = useAccountWording();
  return (
    <FigureTiles aria-label={t('bets.totals')}>
      <Figure label={t('bets.settledCount')}>{totals.count}</Figure>
      <Figure label={t('bets.staked')}>
        <Amount value={totals.stake} />
      </Figure>
      <Figure label={t('bets.won')}>
        <Amount value={totals.win} />
      </Figure>
      <Figure label={t('column.result')}>
        <Change value={totals.net} />
      </Figure>
      {Number(openStake) > 0 && (
        <Figure label={t('bets.openStake')}>
          <Amount value={openStake} />
        </Figure>
      )}
    </FigureTiles>
  );
}

function BetName({ bet: { gameName, draw, pick } }: { bet: Bet }): ReactNode {
  const t = useAccountWording();
  const details = [
    draw && t('lottery.draw', { 0: leftToRight(draw) }),
    pick && t('bets.pick', { 0: leftToRight(pick) }),
  ].filter(Boolean);
  return (
    <>
      <strong>{gameName}</strong>
      {details.map((detail) => (
        <div key={detail}>{detail}</div>
      ))}
    </>
  );
}

interface Props<Row> {
  bets: readonly Row[];
  empty: ReactNode;
  /** Staff's, after the game. */
  more?: readonly Column<Row>[];
}

export function BetTable<Row extends Bet>({ bets, empty, more = [] }: Props<Row>): ReactNode {
  const t = useAccountWording();
  const results = useResultColumns<Row>(({ status, net }) =>
    status === 'settled' ? <Change value={net} /> : <Status>{t(`bets.status.${status}`)}</Status>,
  );
  return (
    <DataTable
      label={t('bets.title')}
      rows={bets}
      empty={empty}
      columns={[
        { title: t('column.game'), cell: (bet) => <BetName bet={bet} /> },
        ...more,
        { title: t('column.date'), cell: ({ dateStr }) => dateStr },
        ...results,
      ]}
    />
  );
}
