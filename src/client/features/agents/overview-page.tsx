import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Amount, useMoney } from '@/client/runtime/money';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { BarChart } from '@/client/ui/bar-chart';
import { Card, CardPair } from '@/client/ui/card';
import { Figure, FigureTiles } from '@/client/ui/figures';
import type { Output } from '@/shared/api/endpoints';
import { DateFilter, Trail } from './reports/filters';
import { useAddress, useAnswer } from './reports/use-report';

type Overview = Output<'teamOverview'>;

const AMOUNTS = ['validBet', 'netLoss', 'deposits', 'withdrawals'] as const;

/** A team's sums are too long for two to a row on a phone, so there each has a line. */
const Totals = styled(FigureTiles)`
  > div {
    flex-basis: 240px;
  }
  @media (max-width: 639px) {
    gap: 6px;
    > div {
      display: flex;
      align-items: baseline;
      justify-content: space-between;
      gap: 12px;
      padding-block: 8px;
    }
  }
`;

function Trends({ days }: Overview): ReactNode {
  const t = useAccountWording();
  const money = useMoney();
  return (
    <CardPair>
      {(['validBet', 'netLoss', 'players', 'deposits'] as const).map((name) => (
        <Card key={name} title={t(`column.${name}`)}>
          <BarChart
            label={t(`column.${name}`)}
            points={days.map(({ dayStr, [name]: figure }) => ({
              name: dayStr,
              value: Number(figure),
              text: typeof figure === 'string' ? money.text(figure) : String(figure),
            }))}
          />
        </Card>
      ))}
    </CardPair>
  );
}

export function OverviewPage(): ReactNode {
  const t = useAccountWording();
  const { memberId, from, to, preset } = useAddress().query;
  const [overview, standIn] = useAnswer('teamOverview', { memberId, from, to, preset });
  return (
    <>
      <Card
        title={t('team.title')}
        lead={overview && t('team.size', { count: overview.members, 0: overview.agents })}
      >
        <Trail path={overview?.path} />
        <DateFilter range={overview} />
        {standIn}
        {overview && (
          <Totals>
            {AMOUNTS.map((name) => (
              <Figure key={name} label={t(`column.${name}`)}>
                <Amount value={overview.totals[name]} />
              </Figure>
            ))}
            <Figure label={t('bets.settledCount')}>{overview.totals.bets}</Figure>
            <Figure label={t('team.joined')}>{overview.totals.joined}</Figure>
          </Totals>
        )}
      </Card>
      {overview && overview.days.length > 1 && <Trends {...overview} />}
    </>
  );
}
