import { CircleCheck, CircleHelp, CircleX, Clock, type LucideIcon, Search, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Amount, useMoney } from '@/client/runtime/money';
import { ProofLinks } from '@/client/runtime/records/proof-links';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Button } from '@/client/ui/button';
import { Item, Status } from '@/client/ui/item-list';
import type { Withdrawal } from '@/shared/features/wallet/endpoints/parts';
import { allows } from '@/shared/features/wallet/withdrawal-machine';
import type { WithdrawalStatus } from '@/shared/features/wallet/withdrawal-statuses';

const ICONS: Record<WithdrawalStatus, LucideIcon> = {
  requested: Clock,
  rejected: CircleX,
  awaitingReceipt: CircleHelp,
  paused: CircleHelp,
  received: CircleCheck,
  timedOut: CircleCheck,
  disputed: Search,
  refunded: Undo2,
  forced: CircleCheck,
};

export function WithdrawalItem({ withdrawal }: { withdrawal: Withdrawal }): ReactNode {
  const t = useAccountWording();
  const { text } = useMoney();
  const { id, status, amount, fee, payTo, dateStr, missing, refunded, reason, proofIds } = withdrawal;
  return (
    <Item
      icon={ICONS[status]}
      title={<Amount value={amount} />}
      status={
        <Status $good={['received', 'timedOut', 'refunded'].includes(status)}>
          {t(`withdraw.status.${status}`)}
        </Status>
      }
      action={
        allows(status, 'received') && (
          <Button as={TargetLink} to={{ modal: 'receipt', props: { id } }}>
            {t('withdraw.answer')}
          </Button>
        )
      }
    >
      <p>
        <bdi>{payTo.bankName}</bdi> <bdi dir="ltr">{payTo.accountNumber}</bdi>
      </p>
      <p>
        {dateStr}
        {/[1-9]/.test(fee) && status !== 'rejected' && ` · ${t('amount.feeOf', { 0: text(fee) })}`}
      </p>
      {refunded && <p>{t('withdraw.refunded', { 0: text(refunded) })}</p>}
      {missing && status === 'disputed' && <p>{t('withdraw.missing', { 0: text(missing) })}</p>}
      {reason && <p dir="auto">{reason}</p>}
      <ProofLinks ids={proofIds} call="proof" />
    </Item>
  );
}
