import { type ReactNode, useState } from 'react';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { requireFields, type FormValues } from '@/client/runtime/forms/draft';
import { Field } from '@/client/runtime/forms/field';
import { Notice } from '@/client/runtime/forms/notice';
import { useForm } from '@/client/runtime/forms/use-form';
import type { ModalProps } from '@/client/runtime/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useSite } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { Dialog } from '@/client/ui/dialog';
import { Row } from '@/client/ui/layout';
import { Tabs } from '@/client/ui/tabs';
import { PHONE_RESET_GATE } from '@/shared/features/accounts/gates';
import { awaitingForm } from '../codes/form-draft';
import { SmsCodeField } from '../codes/sms-code-field';
import { anyPhone, byRule, phoneOf } from '../forms/checks';
import { FormArt } from '../forms/form-art';
import { PhoneField } from '../forms/phone-field';
import { RuleField } from '../forms/rule-field';
import { SwitchForm } from '../forms/switch-form';
import { useProofs } from '../forms/use-proofs';
import { useKeptPrompt } from '../session/kept-prompt';
import { useSignIn } from '../session/use-sign-in';

function ByEmail({ typed, onSent }: { typed?: FormValues; onSent: () => void }): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const { flags } = useSite();
  const { checkBot, widget } = useProofs();
  const form = useForm({
    initial: typed,
    check: (values) => requireFields(values, 'username', 'email'),
    async send({ username = '', email = '' }) {
      await api('forgotByEmail', { username, email, ...(await checkBot()) });
      onSent();
    },
  });
  const onlyByNumber = flags.MOBILENUMREG3 && !flags.USERNAMEREG3;
  return (
    <AccountForm form={form} action={t('forgot.sendLink')}>
      <Field name="username" label={t(onlyByNumber ? 'field.mobileNum' : 'field.username')} />
      <Field name="email" />
      {widget}
    </AccountForm>
  );
}

function ByPhone({ typed }: { typed?: FormValues }): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const site = useSite();
  const proofs = useProofs();
  const { finishSignIn } = useSignIn({ setsPassword: true });
  const form = useForm({
    initial: awaitingForm('reset')?.values ?? typed,
    check: (values) => ({
      ...anyPhone(values, site),
      ...requireFields(values, 'verificationCode'),
      ...byRule(values, site, 'password', 'newPassword'),
    }),
    async send({ newPassword = '', ...values }) {
      await finishSignIn(
        api('resetByPhone', { newPassword, ...phoneOf(values), ...(await proofs.provePhone(values)) }),
      );
    },
  });
  return (
    <AccountForm form={form} action={t('forgot.reset')}>
      <PhoneField />
      <SmsCodeField purpose="reset" proofs={proofs} />
      <RuleField rule="password" name="newPassword" />
      {proofs.widget}
    </AccountForm>
  );
}

export function ForgotPasswordModal({ typed, onClose }: ModalProps<'forgotPassword'>): ReactNode {
  const t = useAccountWording();
  const { flags, resources } = useSite();
  const { isOpen, canReach } = useGates();
  useKeptPrompt('forgotPassword');
  const byPhone = isOpen(PHONE_RESET_GATE);
  const methods = byPhone ? (['email', 'mobile'] as const) : (['email'] as const);
  const prefersPhone = byPhone && (!flags.USERNAMEREG3 || awaitingForm('reset'));
  const [method, setMethod] = useState<'email' | 'mobile'>(prefersPhone ? 'mobile' : 'email');
  const [isSent, setSent] = useState(false);
  const service = resources.find(({ resourceType }) => resourceType === 'service');
  return (
    <Dialog title={t('forgot.title')} art={<FormArt group="w_forget" />} onClose={onClose}>
      {isSent ? (
        <Notice tone="success" message={t('in_been_out')} onConfirm={onClose} />
      ) : (
        <Tabs
          options={methods}
          value={method}
          labelOf={(option) => t(`method.${option}`)}
          onChange={setMethod}
        >
          {method === 'email' ? (
            <ByEmail typed={typed} onSent={() => setSent(true)} />
          ) : (
            <ByPhone typed={typed} />
          )}
        </Tabs>
      )}
      <Row $justify={service ? 'space-between' : 'center'}>
        {canReach({ modal: 'login' }) && <SwitchForm to={{ modal: 'login' }} label={t('forgot.back')} />}
        {service && <SwitchForm to={{ link: service.url, inWindow: true }} label={t('forgot.help')} />}
      </Row>
    </Dialog>
  );
}
