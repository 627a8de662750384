import { type ReactNode, useState } from 'react';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { requireFields } from '@/client/runtime/forms/draft';
import { Field } from '@/client/runtime/forms/field';
import { useForm } from '@/client/runtime/forms/use-form';
import type { ModalProps } from '@/client/runtime/manifest';
import { useRuntime, useSiteState } from '@/client/runtime/runtime';
import { SupportCode } from '@/client/runtime/support-code';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi, useSite } from '@/client/runtime/use-api';
import { Dialog } from '@/client/ui/dialog';
import { Muted, Stack } from '@/client/ui/layout';
import { checkCustom } from '@/shared/features/accounts/custom-fields/check-custom';
import { typedTwice } from '../forms/checks';
import { CustomFields } from '../forms/custom-field';
import { customInputOf } from '../forms/custom-values';
import { RuleField } from '../forms/rule-field';
import { TermsField } from '../forms/terms-field';
import { useSignIn } from '../session/use-sign-in';

function ChangeForm({ needsOld, reason }: { needsOld: boolean; reason?: string }): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const site = useSite();
  const forcedChange = useSiteState((state) => state.member?.forcedChange);
  // A forced change is a step of signing in, which has already led to the right page.
  const { enter } = useSignIn({ returnTo: forcedChange ? 'here' : 'home', setsPassword: true });
  const asksTerms = forcedChange === 'given';
  const custom = asksTerms ? site.customFields : [];
  const [asksOld, setAsksOld] = useState(needsOld);
  const form = useForm({
    check: (values) => ({
      ...requireFields(values, asksOld && 'oldPassword'),
      ...typedTwice(values, site, 'password', ['newPassword', 'confirmNewPassword']),
      ...checkCustom(custom, customInputOf(custom, values)).problems,
    }),
    async send(values) {
      const { oldPassword, newPassword = '', confirmNewPassword = '', termsAccepted } = values;
      enter(
        await api('changePassword', {
          oldPassword,
          newPassword,
          confirmNewPassword,
          termsAccepted: termsAccepted === 'on',
          custom: customInputOf(custom, values),
        }),
      );
    },
  });
  // The server waives the old password only for the first minutes of a forced change.
  if (!asksOld && form.failure?.fields.oldPassword) setAsksOld(true);
  return (
    <AccountForm form={form} action={t('form.save')}>
      {reason && <Muted>{reason}</Muted>}
      {asksOld && <Field name="oldPassword" />}
      <RuleField rule="password" name="newPassword" />
      <Field name="confirmNewPassword" />
      <CustomFields fields={custom} />
      {asksTerms && <TermsField />}
    </AccountForm>
  );
}

function FreeChange({ onClose }: ModalProps<'changePassword'>): ReactNode {
  const t = useAccountWording();
  const { hasPassword } = useMemberApi('security', {});
  return (
    <Dialog title={t(hasPassword ? 'password.change' : 'password.set')} onClose={onClose}>
      <ChangeForm needsOld={hasPassword} />
    </Dialog>
  );
}

export function ChangePasswordModal({ onClose }: ModalProps<'changePassword'>): ReactNode {
  const t = useAccountWording();
  const forcedChange = useSiteState((state) => state.member?.forcedChange);
  const openModal = useSiteState((state) => state.openModal);
  if (!forcedChange) return <FreeChange onClose={onClose} />;
  // The only way round a forced change is out.
  return (
    <Dialog title={t('password.change')} onClose={() => openModal({ modal: 'logout' })}>
      <Stack $gap={12}>
        <ChangeForm needsOld={false} reason={t(`password.${forcedChange}`)} />
        <SupportCode />
      </Stack>
    </Dialog>
  );
}
