import type { ReactNode } from 'react';
import { useAccountWording } from '../use-account-wording';
import { Field } from './field';

export function PaymentPasswordField(): ReactNode {
  // As "new-password", so that a browser does not fill in the sign-in password.
  return (
    <Field name="paymentPassword" autoComplete="new-password" hint={useAccountWording()('paying.forgot')} />
  );
}
