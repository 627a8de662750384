import type { ReactNode } from 'react';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { requireFields } from '@/client/runtime/forms/draft';
import { Field } from '@/client/runtime/forms/field';
import { PaymentPasswordField } from '@/client/runtime/forms/payment-password-field';
import { useForm } from '@/client/runtime/forms/use-form';
import { Guard } from '@/client/runtime/guard';
import type { ModalProps } from '@/client/runtime/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import { refreshMember } from '@/client/runtime/session';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Dialog } from '@/client/ui/dialog';
import { accountNumberProblem, cleanAccountNumber } from '@/shared/features/wallet/payout-account';

export function AddPayoutAccountModal({ onClose }: ModalProps<'addPayoutAccount'>): ReactNode {
  const t = useAccountWording();
  const runtime = useRuntime();
  const { holder } = useMemberApi('payoutAccounts', {});
  const form = useForm({
    initial: { accountName: holder },
    check(values) {
      // Checked here as well, so that a card number never leaves the browser.
      const problem = accountNumberProblem(cleanAccountNumber(values.accountNumber ?? ''));
      return {
        ...(problem && { accountNumber: problem }),
        ...requireFields(values, 'bankName', 'accountName', 'accountNumber', 'paymentPassword'),
      };
    },
    async send(values) {
      await runtime.api('addPayoutAccount', { bankName: '', accountName: '', accountNumber: '', ...values });
      await refreshMember(runtime);
      onClose();
    },
  });
  return (
    <Dialog title={t('payout.add')} onClose={onClose}>
      <Guard name="ifPaymentPassword">
        <AccountForm form={form} action={t('form.save')}>
          <Field name="bankName" maxLength={100} />
          <Field name="accountName" maxLength={100} readOnly={holder !== undefined} hint={t('payout.text')} />
          <Field name="accountNumber" maxLength={100} hint={t('payout.noCards')} />
          <PaymentPasswordField />
        </AccountForm>
      </Guard>
    </Dialog>
  );
}
