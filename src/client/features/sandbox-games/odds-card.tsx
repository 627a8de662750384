import type { ReactNode } from 'react';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useSite } from '@/client/runtime/use-api';
import { Card } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import { Muted } from '@/client/ui/layout';
import { oddsOf, outcomeCount, returnOf, type SandboxKind } from '@/shared/features/sandbox-games/game-rules';
import type { AccountKey } from '@/shared/wording/translator';

export function OddsCard({ kind }: { kind: SandboxKind }): ReactNode {
  const t = useAccountWording();
  const { language } = useSite();
  const format = (number: number, options?: Intl.NumberFormatOptions): string =>
    number.toLocaleString(language, { numberingSystem: 'latn', maximumFractionDigits: 1, ...options });
  const prizes = oddsOf(kind);
  const returns = new Set(
    prizes
      .map(({ pick }) => returnOf(kind, pick))
      .sort()
      .map((share) => format(share, { style: 'percent' })),
  );
  return (
    <Card title={t('sandbox.odds')} lead={t(`sandbox.rules.${kind}`)}>
      <DataTable
        label={t('sandbox.odds')}
        rows={prizes}
        columns={[
          {
            title: t('sandbox.outcome'),
            cell: ({ name }) => <strong>{t(`prize.${name}` as AccountKey)}</strong>,
          },
          {
            title: t('sandbox.chance'),
            cell: ({ ways }) => t('sandbox.ways', { 0: format(ways), 1: format(outcomeCount(kind)) }),
          },
          {
            title: t('sandbox.pays'),
            cell: ({ tenths }) => <strong dir="ltr">{format(tenths / 10)}×</strong>,
            atEnd: true,
          },
        ]}
      />
      <Muted>{t('sandbox.return', { 0: [...returns].join(' – ') })}</Muted>
    </Card>
  );
}
