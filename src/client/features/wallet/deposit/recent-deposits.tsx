import { Landmark, Zap } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { ConfirmDialog } from '@/client/runtime/forms/confirm-dialog';
import { useAction } from '@/client/runtime/forms/use-action';
import { Amount, useMoney } from '@/client/runtime/money';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi, useMemberQuery } from '@/client/runtime/use-api';
import { BusyButton } from '@/client/ui/busy-button';
import { Button } from '@/client/ui/button';
import { Card } from '@/client/ui/card';
import { Item, ItemList, Status } from '@/client/ui/item-list';
import { Muted, Row } from '@/client/ui/layout';
import type { Deposit } from '@/shared/features/wallet/endpoints/parts';

export const METHOD_ICONS = { cashier: Zap, bank: Landmark };

function DepositItem({ deposit, children }: { deposit: Deposit; children: ReactNode }): ReactNode {
  const t = useAccountWording();
  const { text } = useMoney();
  const { method, amount, status, blocked, dateStr, payByStr, withdrawOnly, reason } = deposit;
  return (
    <Item
      icon={METHOD_ICONS[method]}
      title={<Amount value={amount} />}
      status={
        <Status $good={status === 'paid'}>{t(`deposit.status.${blocked ? 'blocked' : status}`)}</Status>
      }
    >
      {payByStr ? t('deposit.payBy', { 0: payByStr }) : dateStr}
      {blocked && <Muted>{t('deposit.blocked')}</Muted>}
      {withdrawOnly && <Muted>{t('safer.withdrawOnly', { 0: text(withdrawOnly) })}</Muted>}
      {reason && <Muted dir="auto">{reason}</Muted>}
      {children}
    </Item>
  );
}

export function RecentDeposits({ onPay }: { onPay: (deposit: Deposit) => void }): ReactNode {
  const t = useAccountWording();
  const { api, queries } = useRuntime();
  const { text } = useMoney();
  const deposits = useMemberApi('deposits', {});
  const query = useMemberQuery('deposits', {});
  const [cancelling, setCancelling] = useState<Deposit>();
  // The list may be older than a limit, so the way to pay is asked for again.
  const pay = useAction(async (id: string) => {
    const deposit = (await queries.fetchQuery(query)).find((each) => each.id === id);
    if (deposit) onPay(deposit);
  });
  return (
    <Card title={t('deposit.recent')} lead={deposits.length > 0 ? undefined : t('deposit.none')}>
      <FailureNote failure={pay.failure} />
      <ItemList>
        {deposits.map((deposit) => (
          <DepositItem key={deposit.id} deposit={deposit}>
            {deposit.status === 'pending' && (
              <Row style={{ gap: 8, marginBlockStart: 8 }}>
                {(deposit.paymentUrl ?? deposit.bank) && (
                  <BusyButton $tone="quiet" busy={pay.busy} onClick={() => pay.run(deposit.id)}>
                    {t('deposit.pay')}
                  </BusyButton>
                )}
                <Button $tone="quiet" aria-haspopup="dialog" onClick={() => setCancelling(deposit)}>
                  {t('form.cancel')}
                </Button>
              </Row>
            )}
          </DepositItem>
        ))}
      </ItemList>
      {cancelling && (
        <ConfirmDialog
          action={t('deposit.cancel')}
          question={t('deposit.cancelText', { 0: text(cancelling.amount) })}
          act={() => api('cancelDeposit', { id: cancelling.id })}
          onClose={() => setCancelling(undefined)}
        />
      )}
    </Card>
  );
}
