import type { ReactNode } from 'react';
import { AccountForm } from '../../runtime/forms/account-form';
import type { ModalProps } from '../../runtime/manifest';
import { useMoney } from '../../runtime/money';
import { useRuntime } from '../../runtime/runtime';
import { useAccountWording } from '../../runtime/use-account-wording';
import { useMemberApi } from '../../runtime/use-api';
import { Dialog } from '../../ui/dialog';
import { Muted } from '../../ui/layout';
import { AmountField } from './amount-field';
import { IfPaymentPassword, PaymentPasswordField } from '../../runtime/forms/payment-password';
import { useMoneyForm } from './use-money-form';

export function DownlineTransferModal({ id, account, onClose }: ModalProps<'downlineTransfer'>): ReactNode {
  const t = useAccountWording();
  const { api, store } = useRuntime();
  const { text } = useMoney();
  const { available } = useMemberApi('balance', {});
  const form = useMoneyForm('transfer', { memberId: id }, async (input, key) => {
    const { amount } = await api('transferToDownline', input, key);
    store.getState().showToast(t('transfer.sent', { 0: text(amount) }));
    onClose();
  });
  return (
    <Dialog title={t('transfer.title', { 0: `\u2068${account}\u2069` })} onClose={onClose}>
      <IfPaymentPassword>
        <AccountForm form={form} action={t('form.send')}>
          <Muted>{t('transfer.text')}</Muted>
          <AmountField operation="transfer" available={available} netLabel={t('amount.net.downline')} />
          <PaymentPasswordField />
        </AccountForm>
      </IfPaymentPassword>
    </Dialog>
  );
}
