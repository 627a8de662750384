import type { ReactNode } from 'react';
import type { ModalProps } from '@/client/runtime/manifest';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Dialog } from '@/client/ui/dialog';
import { FormArt } from '../forms/form-art';
import { useKeptPrompt } from '../session/kept-prompt';
import { SelfRegistration } from './self-registration';

export function RegisterModal({ onClose }: ModalProps<'register'>): ReactNode {
  const t = useAccountWording();
  useKeptPrompt('register');
  return (
    <Dialog title={t('register.title')} art={<FormArt group="w_register" />} onClose={onClose}>
      <SelfRegistration />
    </Dialog>
  );
}
