import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { DayFields, daysOf } from '@/client/runtime/records/day-fields';
import { ReadFailure } from '@/client/runtime/records/read-failure';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberQuery } from '@/client/runtime/use-api';
import { usePageQuery } from '@/client/runtime/use-page-query';
import { Card } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import { Figure, FigureTiles } from '@/client/ui/figures';
import { FilterChips } from '@/client/ui/filter-chips';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import type { Output } from '@/shared/api/endpoints';
import { formatAmount } from '@/shared/money/amount';
import { DATE_PRESETS, DEFAULT_PRESET } from '@/shared/periods';

type Group = Output<'familyReport'>['groups'][number];

const FIGURES = [
  ['revenue', 'Revenue'],
  ['stakes', 'Stakes'],
  ['deposits', 'Deposits'],
  ['withdrawals', 'Withdrawals'],
  ['owedAtEnd', 'Owed to members'],
] as const;

function CurrencyCard({ currency, currencyDecimals, numbers, live, brands, totals }: Group): ReactNode {
  const title = `${currency} · ${live ? 'real money' : 'play money'}`;
  const money = (amount: string): ReactNode => (
    <bdi translate="no" style={{ whiteSpace: 'nowrap' }}>
      {formatAmount(amount, { code: currency, decimals: currencyDecimals }, numbers)}
    </bdi>
  );
  return (
    <Card title={title} lead={brands.length === 1 ? brands[0]?.name : `${brands.length} brands together`}>
      <FigureTiles>
        {FIGURES.map(([name, label]) => (
          <Figure key={name} label={label}>
            {money(totals[name])}
          </Figure>
        ))}
      </FigureTiles>
      {brands.length > 1 && (
        <DataTable
          label={title}
          rows={brands}
          columns={[
            { title: 'Brand', cell: ({ name }) => <strong>{name}</strong> },
            ...FIGURES.map(([name, label]) => ({
              title: label,
              cell: (brand: Group['brands'][number]) => money(brand[name]),
              atEnd: true,
              named: true,
            })),
          ]}
        />
      )}
    </Card>
  );
}

export function FamilyReportPage(): ReactNode {
  const t = useAccountWording();
  const [params, setQuery] = usePageQuery();
  const days = daysOf(params);
  const preset = DATE_PRESETS.find((each) => each === params.get('preset')) ?? DEFAULT_PRESET;
  const { data, error, refetch } = useQuery({
    ...useMemberQuery('familyReport', { ...days, preset }),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <Card
        title="Dates"
        lead="Each brand counts its days in its own time zone. Currencies are never added together, nor play money to real."
      >
        <FilterChips
          wrapped
          label="Period"
          options={DATE_PRESETS}
          value={(days.from ?? days.to) ? undefined : preset}
          labelOf={(each) => t(`preset.${each}`)}
          onChange={(chosen) => setQuery({ preset: chosen, from: undefined, to: undefined })}
        />
        <DayFields days={days} onChange={(changed) => setQuery({ ...changed }, { replace: true })} />
        {error && !data && <ReadFailure error={error} onRetry={refetch} />}
      </Card>
      {data?.groups.map((group) => (
        <CurrencyCard key={`${group.currency} ${group.live}`} {...group} />
      ))}
      {!data && !error && <PageSkeleton rows={5} />}
    </>
  );
}
