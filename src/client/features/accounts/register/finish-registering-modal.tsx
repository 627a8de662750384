import type { ReactNode } from 'react';
import type { ModalProps } from '@/client/runtime/manifest';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Dialog } from '@/client/ui/dialog';
import { FormArt } from '../forms/form-art';
import { RegistrationForm } from './registration-form';

/** After a first sign-in with Google or Facebook, the brand still needs its required fields and the terms. */
export function FinishRegisteringModal({ ticket, onClose }: ModalProps<'finishRegistering'>): ReactNode {
  const t = useAccountWording();
  return (
    <Dialog title={t('register.finishTitle')} art={<FormArt group="w_register" />} onClose={onClose}>
      <RegistrationForm methods={['social']} ticket={ticket} />
    </Dialog>
  );
}
