import type { ReactNode } from 'react';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { requireFields, type FormValues } from '@/client/runtime/forms/draft';
import { Field } from '@/client/runtime/forms/field';
import { useForm } from '@/client/runtime/forms/use-form';
import { useRuntime } from '@/client/runtime/runtime';
import { refreshMember } from '@/client/runtime/session';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import type { Problems } from '@/shared/forms/problem';
import { forgetPendingCodes } from '../codes/pending-codes';

/** Ends a change to the account's security: shows it, says so and closes the modal. */
export function useSaved(): () => Promise<void> {
  const t = useAccountWording();
  const runtime = useRuntime();
  return async () => {
    const { closeModal, showToast } = runtime.store.getState();
    forgetPendingCodes();
    closeModal();
    showToast(t('form.saved'));
    await refreshMember(runtime);
  };
}

interface Props {
  action: string;
  initial?: FormValues;
  check?: (values: FormValues) => Problems;
  send: (values: FormValues) => Promise<unknown>;
  children: ReactNode;
}

/** A form that ends by asking for the sign-in password, if the account has one. */
export function OwnerForm({ action, initial, check, send, children }: Props): ReactNode {
  const t = useAccountWording();
  const { hasPassword } = useMemberApi('security', {});
  const form = useForm({
    initial,
    send,
    check: (values) => ({ ...check?.(values), ...requireFields(values, hasPassword && 'password') }),
  });
  return (
    <AccountForm form={form} action={action}>
      {children}
      {hasPassword && <Field name="password" label={t('field.oldPassword')} />}
    </AccountForm>
  );
}
