import type { ReactNode } from 'react';
import type { ModalProps } from '@/client/runtime/manifest';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useGates } from '@/client/runtime/use-gates';
import { Dialog } from '@/client/ui/dialog';
import { REGISTRATION_GATES } from '@/shared/features/accounts/gates';
import { FormArt } from '../forms/form-art';
import { SwitchForm } from '../forms/switch-form';
import { useKeptPrompt } from '../session/kept-prompt';
import { OtherWays } from '../sign-in/other-ways';
import { RegistrationForm } from './registration-form';

export function RegisterModal({ onClose }: ModalProps<'register'>): ReactNode {
  const t = useAccountWording();
  const { isOpen } = useGates();
  useKeptPrompt('register');
  const [first = 'username', ...others] = (['username', 'mobile', 'oneClick'] as const).filter((method) =>
    isOpen(REGISTRATION_GATES[method]),
  );
  return (
    <Dialog title={t('register.title')} art={<FormArt group="w_register" />} onClose={onClose}>
      <RegistrationForm methods={[first, ...others]} />
      <OtherWays />
      <SwitchForm question={t('register.haveAccount')} to={{ modal: 'login' }} label={t('account.login')} />
    </Dialog>
  );
}
