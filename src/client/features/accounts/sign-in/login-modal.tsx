import { useMachine } from '@xstate/react';
import { type ReactNode, useEffect, useState } from 'react';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { formOf } from '@/client/runtime/forms/draft';
import { CheckField, Field } from '@/client/runtime/forms/field';
import type { ModalProps } from '@/client/runtime/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useSite } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { TextButton } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { Row } from '@/client/ui/layout';
import { Tabs } from '@/client/ui/tabs';
import { loginMethodsOf } from '@/shared/features/accounts/gates';
import { awaitingForm, formDraft } from '../codes/form-draft';
import { SmsCodeField } from '../codes/sms-code-field';
import { CaptchaField } from '../forms/captcha-field';
import { phoneOf } from '../forms/checks';
import { FormArt } from '../forms/form-art';
import { PhoneField } from '../forms/phone-field';
import { SwitchForm } from '../forms/switch-form';
import { useProofs } from '../forms/use-proofs';
import { useKeptPrompt } from '../session/kept-prompt';
import { useSignIn } from '../session/use-sign-in';
import { loginMachine } from './login-machine';
import { OtherWays } from './other-ways';

export function LoginModal({ username, password, onClose }: ModalProps<'login'>): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const site = useSite();
  const { canReach } = useGates();
  const proofs = useProofs();
  const signIn = useSignIn();
  useKeptPrompt('login');
  const offered = loginMethodsOf(site.flags);
  // A brand that registers by number can still have accounts with names: agents made them, or they are older.
  const [hasName, setHasName] = useState(/\p{L}/u.test(username ?? ''));
  const methods = hasName && offered[0] !== 'username' ? (['username', ...offered] as const) : offered;
  const awaited = methods.includes('sms') ? (username ? formDraft : awaitingForm)('login') : undefined;
  const [state, send] = useMachine(loginMachine, {
    input: {
      effects: { ...proofs, ...signIn, login: (input) => api('login', input) },
      policy: site,
      method: awaited ? 'sms' : methods[0],
      values: awaited?.values ?? {
        [methods[0] === 'username' ? 'username' : 'mobileNum']: username,
        password,
      },
    },
  });
  useEffect(() => {
    if (password) send({ type: 'submit' });
  }, [password, send]);
  const { method, values, needsCaptcha } = state.context;
  const askForName = (): void => {
    setHasName(true);
    send({ type: 'choose', method: 'username' });
  };

  return (
    <Dialog title={t('account.login')} art={<FormArt group="w_login" />} onClose={onClose}>
      <Tabs
        options={methods}
        value={method}
        labelOf={(option) => t(`method.${option}`)}
        onChange={(chosen) => send({ type: 'choose', method: chosen })}
      >
        <AccountForm
          form={formOf(state.context, !state.matches('editing'), send)}
          action={t('account.login')}
        >
          {method === 'username' ? <Field name="username" /> : <PhoneField />}
          {method === 'sms' ? <SmsCodeField purpose="login" proofs={proofs} /> : <Field name="password" />}
          {method !== 'sms' && needsCaptcha && <CaptchaField />}
          <Row $justify="space-between">
            <CheckField name="remember" label={t('login.remember')} />
            {method !== 'sms' && canReach({ modal: 'forgotPassword' }) && (
              <TextButton
                as={TargetLink}
                to={{
                  modal: 'forgotPassword',
                  props: { typed: { ...phoneOf(values), username: values.username } },
                }}
              >
                {t('login.forgot')}
              </TextButton>
            )}
          </Row>
          {proofs.widget}
        </AccountForm>
      </Tabs>
      {!methods.includes('username') && (
        <Row $justify="center">
          <TextButton onClick={askForName}>{t('login.byUsername')}</TextButton>
        </Row>
      )}
      <OtherWays signingIn />
      {canReach({ modal: 'register' }) ? (
        <SwitchForm
          question={t('login.noAccount')}
          to={{ modal: 'register' }}
          label={t('account.register')}
        />
      ) : (
        <SwitchForm question={t('login.askAgent')} />
      )}
    </Dialog>
  );
}
