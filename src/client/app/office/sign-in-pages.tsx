import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { CopyField } from '@/client/runtime/forms/copy-field';
import { requireFields } from '@/client/runtime/forms/draft';
import { Field } from '@/client/runtime/forms/field';
import { useForm } from '@/client/runtime/forms/use-form';
import { setStaffToken } from '@/client/runtime/office/staff-token';
import { useRuntime } from '@/client/runtime/runtime';
import { useAddressCode } from '@/client/runtime/use-address-code';
import { useApi, useSite } from '@/client/runtime/use-api';
import { FormPage } from '@/client/ui/form-page';
import { Muted, Row } from '@/client/ui/layout';
import { QrCode } from '@/client/ui/qr-code';
import { FieldNote } from '@/client/ui/text-field';
import { DEMO_PASSWORD } from '@/shared/features/sandbox/demo-accounts';
import { DEMO_STAFF, MIN_STAFF_PASSWORD_LENGTH, OFFICE_PATH } from '@/shared/office/roles';

const CODE_LABEL = 'Authenticator code';

export function SignInPage(): ReactNode {
  const runtime = useRuntime();
  const form = useForm({
    check: (values) => requireFields(values, 'username', 'password'),
    send: async (values) =>
      setStaffToken(
        runtime,
        (await runtime.api('staffLogin', { username: '', password: '', ...values })).token,
      ),
  });
  const demo = useSite().settings.sandbox && (
    <FieldNote>
      In this sandbox, <b>{[...DEMO_STAFF.keys()].join(' and ')}</b> have the password <b>{DEMO_PASSWORD}</b>{' '}
      and need no code.
    </FieldNote>
  );
  return (
    <FormPage title="Staff sign-in">
      <AccountForm form={form} action="Sign in" footer={demo}>
        <Field name="username" />
        <Field name="password" />
        <Field name="verificationCode" label={CODE_LABEL} />
      </AccountForm>
    </FormPage>
  );
}

/** The page that a staff invitation links to. */
export function SetUpPage(): ReactNode {
  const runtime = useRuntime();
  const navigate = useNavigate();
  const code = useAddressCode().hash.slice(1);
  const { username, secret, qrCode } = useApi('startStaffSetup', { code });
  const form = useForm({
    initial: { username },
    check: (values) => requireFields(values, 'password', 'verificationCode'),
    async send({ password = '', verificationCode = '' }) {
      const { token } = await runtime.api('finishStaffSetup', { code, password, verificationCode });
      await navigate(OFFICE_PATH, { replace: true });
      setStaffToken(runtime, token);
    },
  });
  return (
    <FormPage title="Set up your account">
      <AccountForm form={form} action="Finish">
        <Field name="username" readOnly />
        <Field
          name="password"
          autoComplete="new-password"
          hint={`At least ${MIN_STAFF_PASSWORD_LENGTH} characters.`}
        />
        <Muted>Scan this with an authenticator app. You will need its code each time you sign in.</Muted>
        <Row $justify="center">
          <QrCode src={qrCode} subject="the authenticator" size={180} />
        </Row>
        <CopyField label="Or enter this key" value={secret} />
        <Field name="verificationCode" label={CODE_LABEL} />
      </AccountForm>
    </FormPage>
  );
}
