import type { ReactNode } from 'react';
import { requireFields } from '@/client/runtime/forms/draft';
import { Field } from '@/client/runtime/forms/field';
import type { ModalProps } from '@/client/runtime/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi, useSite } from '@/client/runtime/use-api';
import { Dialog } from '@/client/ui/dialog';
import { Muted } from '@/client/ui/layout';
import { typedTwice } from '../forms/checks';
import { RuleField } from '../forms/rule-field';
import { OwnerForm, useSaved } from './owner-form';

export function PaymentPasswordModal({ onClose }: ModalProps<'paymentPassword'>): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const site = useSite();
  const saved = useSaved();
  const { hasPaymentPassword } = useMemberApi('security', {});
  return (
    <Dialog title={t('field.paymentPassword')} onClose={onClose}>
      <OwnerForm
        action={t('form.save')}
        check={(values) => ({
          ...requireFields(values, hasPaymentPassword && 'oldPaymentPassword'),
          ...typedTwice(values, site, 'paymentPassword', ['paymentPassword', 'confirmPaymentPassword']),
        })}
        send={(values) =>
          api('setPaymentPassword', { paymentPassword: '', confirmPaymentPassword: '', ...values }).then(
            saved,
          )
        }
      >
        <Muted>{t('security.paymentText')}</Muted>
        {hasPaymentPassword && <Field name="oldPaymentPassword" />}
        <RuleField rule="paymentPassword" />
        <Field name="confirmPaymentPassword" />
      </OwnerForm>
    </Dialog>
  );
}
