import type { ReactNode } from 'react';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { useForm } from '@/client/runtime/forms/use-form';
import { useRuntime, useSiteState } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useAddressCode } from '@/client/runtime/use-address-code';
import { useSite } from '@/client/runtime/use-api';
import { FormPage } from '@/client/ui/form-page';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { byRule } from '../forms/checks';
import { RuleField } from '../forms/rule-field';
import { SwitchForm } from '../forms/switch-form';
import { useSignIn } from '../session/use-sign-in';

/** Where the link in a reset e-mail leads. Its code is after the "#". */
export function ResetPage(): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const site = useSite();
  const code = useAddressCode().hash.slice(1);
  const { finishSignIn } = useSignIn({ setsPassword: true });
  const sessionKnown = useSiteState((state) => state.sessionKnown);
  const form = useForm({
    check: (values) => byRule(values, site, 'password', 'newPassword'),
    send: ({ newPassword = '' }) => finishSignIn(api('resetByLink', { code, newPassword })),
  });
  if (!sessionKnown) return <PageSkeleton />;
  return (
    <FormPage title={t('account.resetTitle')}>
      <AccountForm form={form} action={t('forgot.reset')}>
        <RuleField rule="password" name="newPassword" />
      </AccountForm>
      {form.failure && <SwitchForm to={{ modal: 'forgotPassword' }} label={t('forgot.sendLink')} />}
    </FormPage>
  );
}
