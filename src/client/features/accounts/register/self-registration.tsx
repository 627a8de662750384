import type { ReactNode } from 'react';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useGates } from '@/client/runtime/use-gates';
import { REGISTRATION_GATES } from '@/shared/features/accounts/gates';
import { SwitchForm } from '../forms/switch-form';
import { OtherWays } from '../sign-in/other-ways';
import { RegistrationForm } from './registration-form';

/** Every way in which the brand lets a visitor register. The dialog and the block both show this. */
export function SelfRegistration({ action }: { action?: string }): ReactNode {
  const t = useAccountWording();
  const { isOpen } = useGates();
  const [first = 'username', ...others] = (['username', 'mobile', 'oneClick'] as const).filter((method) =>
    isOpen(REGISTRATION_GATES[method]),
  );
  return (
    <>
      <RegistrationForm methods={[first, ...others]} action={action} />
      <OtherWays />
      <SwitchForm question={t('register.haveAccount')} to={{ modal: 'login' }} label={t('account.login')} />
    </>
  );
}
