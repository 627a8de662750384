import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/client/ui/button';
import { MessagePanel } from '@/client/ui/message-panel';
import { TargetLink } from '../target-link';
import { useAccountWording } from '../use-account-wording';
import { useMemberApi } from '../use-api';
import { Field } from './field';

/** Shows a form that needs the payment password, or else the way to set one. */
export function IfPaymentPassword({ children }: { children: ReactNode }): ReactNode {
  const t = useAccountWording();
  if (useMemberApi('security', {}).hasPaymentPassword) return children;
  return (
    <MessagePanel compact icon={KeyRound} title={t('paying.title')} message={t('paying.text')}>
      <Button as={TargetLink} to={{ modal: 'paymentPassword' }}>
        {t('security.setUp')}
      </Button>
    </MessagePanel>
  );
}

export function PaymentPasswordField(): ReactNode {
  // As "new-password", so that a browser does not fill in the sign-in password.
  return (
    <Field name="paymentPassword" autoComplete="new-password" hint={useAccountWording()('paying.forgot')} />
  );
}
