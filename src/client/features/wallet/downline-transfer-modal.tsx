import type { ReactNode } from 'react';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { PaymentPasswordField } from '@/client/runtime/forms/payment-password-field';
import { Guard } from '@/client/runtime/guard';
import { Slot } from '@/client/runtime/hosts';
import type { ModalProps } from '@/client/runtime/manifest';
import { useMoney } from '@/client/runtime/money';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Dialog } from '@/client/ui/dialog';
import { Muted } from '@/client/ui/layout';
import { AmountField } from './amount-field';
import { useMoneyForm } from './use-money-form';

export function DownlineTransferModal({ id, account, onClose }: ModalProps<'downlineTransfer'>): ReactNode {
  const t = useAccountWording();
  const { api, store } = useRuntime();
  const { text } = useMoney();
  const name = `\u2068${account}\u2069`;
  const { available } = useMemberApi('balance', {});
  const form = useMoneyForm('transfer', { memberId: id }, async (input, key) => {
    const { amount } = await api('transferToDownline', input, key);
    store.getState().showToast(t('transfer.sentTo', { 0: text(amount), 1: name }));
    onClose();
  });
  return (
    <Dialog title={t('transfer.title', { 0: name })} onClose={onClose}>
      <Guard name="ifPaymentPassword">
        <AccountForm form={form} action={t('form.send')}>
          <Muted>{t('transfer.text')}</Muted>
          <Slot name="besideBalance" />
          <AmountField
            operation="transfer"
            available={available}
            netLabel={t('amount.net.named', { 0: name })}
          />
          <PaymentPasswordField />
        </AccountForm>
      </Guard>
    </Dialog>
  );
}
