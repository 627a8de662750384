import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Amount } from '@/client/runtime/money';
import { DayFields } from '@/client/runtime/records/day-fields';
import { ReadFailure } from '@/client/runtime/records/read-failure';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberQuery } from '@/client/runtime/use-api';
import { Card } from '@/client/ui/card';
import { Figure, FigureLines, FigureTiles } from '@/client/ui/figures';
import { FilterChips } from '@/client/ui/filter-chips';
import type { Input } from '@/shared/api/endpoints';
import { MAX_STATEMENT_MONTHS } from '@/shared/features/protection/kinds';

const LINES = [
  ['deposited', 'spending.deposited'],
  ['withdrawn', 'spending.withdrawn'],
  ['staked', 'bets.staked'],
  ['won', 'bets.won'],
] as const;

export function StatementCard(): ReactNode {
  const t = useAccountWording();
  const [period, setPeriod] = useState<Input<'playStatement'>>({});
  const [presses, setPresses] = useState(0);
  const { data, error, refetch } = useQuery({
    ...useMemberQuery('playStatement', period),
    placeholderData: keepPreviousData,
  });
  return (
    <Card title={t('spending.yours')} lead={t('spending.about')}>
      <FilterChips
        wrapped
        label={t('limit.period')}
        options={[1, 3, 12, MAX_STATEMENT_MONTHS]}
        value={period.from || period.to ? undefined : (period.months ?? 3)}
        labelOf={(count) => t('length.months', { count })}
        onChange={(months) => {
          setPeriod({ months });
          setPresses(presses + 1);
        }}
      />
      {/* Keyed, so that choosing a length empties the dates. */}
      <DayFields key={presses} days={period} onChange={(days) => setPeriod({ ...period, ...days })} />
      {error && !data && <ReadFailure error={error} onRetry={refetch} />}
      {data && (
        <>
          <FigureTiles>
            {(['netDeposits', 'netResult'] as const).map((name) => (
              <Figure key={name} label={t(`spending.${name}`)}>
                <Amount value={data[name]} signed={name === 'netResult'} />
              </Figure>
            ))}
          </FigureTiles>
          <FigureLines>
            {LINES.map(([name, label]) => (
              <Figure key={name} label={t(label)}>
                <Amount value={data[name]} />
              </Figure>
            ))}
          </FigureLines>
        </>
      )}
    </Card>
  );
}
