import type { ReactNode } from 'react';
import { Amount, useMoney } from '@/client/runtime/money';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Dialog } from '@/client/ui/dialog';
import { Figure, FigureLines } from '@/client/ui/figures';
import { Muted, Stack } from '@/client/ui/layout';
import type { ReportRow } from '@/shared/features/agents/reports';
import type { AccountKey } from '@/shared/wording/translator';
import { Rate } from '../contracts/rate';

type Statement = ReportRow<'payouts'>;

type AmountName = Exclude<
  { [K in keyof Statement]: Statement[K] extends string ? K : never }[keyof Statement],
  'kind'
>;

/** The working of one payout, in the order in which it is done. */
export function StatementDialog({
  statement,
  onClose,
}: {
  statement: Statement;
  onClose: () => void;
}): ReactNode {
  const t = useAccountWording();
  const money = useMoney();
  const { kind, member, periodStart, periodEnd, activeMembers, activeMinValidBet, rate } = statement;
  const isDividend = kind === 'purpose.dividend';
  // A salary carries only rollbacks that its period did not cover.
  const carries = isDividend || Number(statement.carryIn) < 0 || Number(statement.carryOut) < 0;
  const line = (name: AmountName, isTakenOff = false): ReactNode => (
    <Figure label={t(`column.${name}`)}>
      <Amount value={(isTakenOff && Number(statement[name]) > 0 ? '-' : '') + statement[name]} />
    </Figure>
  );
  return (
    <Dialog title={t(kind as AccountKey)} onClose={onClose}>
      <Stack $gap={12}>
        <Muted>
          <bdi>{member.account}</bdi> ·{' '}
          {t('contract.between', { 0: periodStart.dateStr, 1: periodEnd.dateStr })}
        </Muted>
        <FigureLines>
          {line(isDividend ? 'netLoss' : 'validBet')}
          {carries && line('carryIn')}
          {line('base')}
          <Figure
            label={
              Number(activeMinValidBet) > 0
                ? t('statement.active', { 0: money.text(activeMinValidBet) })
                : t('column.activeMembers')
            }
          >
            {activeMembers}
          </Figure>
          <Figure
            label={
              Number(rate) > 0
                ? t('statement.tier', { 0: money.text(statement.tierFrom), 1: statement.tierActiveMembers })
                : t('statement.noTier')
            }
          >
            <Rate value={rate} />
          </Figure>
          {line('gross')}
          {line('deductions', true)}
          {isDividend && line('debtIn', true)}
        </FigureLines>
        <FigureLines $boxed>
          {line('payout')}
          {carries && line('carryOut')}
          {isDividend && line('debtOut')}
        </FigureLines>
      </Stack>
    </Dialog>
  );
}
