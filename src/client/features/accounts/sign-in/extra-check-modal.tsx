import { type ReactNode, useState } from 'react';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { requireFields } from '@/client/runtime/forms/draft';
import { throwIfAny } from '@/client/runtime/forms/failure';
import { CheckField, Field } from '@/client/runtime/forms/field';
import { useForm } from '@/client/runtime/forms/use-form';
import type { ModalProps } from '@/client/runtime/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useSite } from '@/client/runtime/use-api';
import { Dialog } from '@/client/ui/dialog';
import { Muted, Stack } from '@/client/ui/layout';
import { Tabs } from '@/client/ui/tabs';
import type { CheckMethod, CodeSent } from '@/shared/features/accounts/endpoints/parts';
import { CodeField } from '../codes/code-field';
import { formDraft } from '../codes/form-draft';
import { AppCodeField } from '../forms/app-code-field';
import { anyPhone, phoneOf } from '../forms/checks';
import { PhoneField } from '../forms/phone-field';
import { SwitchForm } from '../forms/switch-form';
import { useProofs } from '../forms/use-proofs';
import { useSignIn } from '../session/use-sign-in';

function CheckForm({
  ticket,
  method,
  hint = '',
  always,
  setsPassword,
}: {
  ticket: string;
  method: CheckMethod;
  hint?: string;
  always?: boolean;
  setsPassword?: boolean;
}): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const site = useSite();
  const proofs = useProofs();
  const { enter } = useSignIn({ setsPassword });
  const answer = method === 'payeeName' ? method : 'verificationCode';
  const form = useForm({
    // The member chose to have an authenticator, so doing without it here is their choice too.
    initial: { trustDevice: method === 'authenticator' ? '' : 'on', ...formDraft('check')?.values },
    check: (values) => requireFields(values, answer),
    async send(values) {
      const proof = method === 'sms' ? await proofs.provePhone(values) : { [answer]: values[answer] };
      enter(await api('extraCheck', { ticket, method, trustDevice: values.trustDevice === 'on', ...proof }));
    },
  });
  const isSent = method === 'sms' || method === 'email';
  // Firebase sends from the browser, which is never told the whole number.
  const asksNumber = method === 'sms' && proofs.browserSendsCode;
  const sendCode = async (): Promise<CodeSent> => {
    if (method !== 'sms') return api('extraCheckCode', { ticket, method: 'email' });
    if (asksNumber) throwIfAny(anyPhone(form.values, site));
    return proofs.sendSms(form.values, () => api('extraCheckCode', { ticket, method }));
  };
  return (
    <AccountForm form={form} action={t('form.continue')}>
      {isSent && <p>{t('check.sendTo', { 0: `\u2066${hint}\u2069` })}</p>}
      {method === 'payeeName' && <p>{t('check.payeeName')}</p>}
      {asksNumber && <PhoneField />}
      {isSent && (
        <CodeField purpose="check" tab={method} to={{ hint, ...phoneOf(form.values) }} sendCode={sendCode} />
      )}
      {method === 'payeeName' && <Field name="payeeName" />}
      {method === 'authenticator' && <AppCodeField />}
      {!always && <CheckField name="trustDevice" label={t('check.trust')} />}
      {proofs.widget}
    </AccountForm>
  );
}

export function ExtraCheckModal({ methods, onClose, ...check }: ModalProps<'extraCheck'>): ReactNode {
  const t = useAccountWording();
  const [chosen, setChosen] = useState(
    methods.find(({ method }) => method === formDraft('check')?.tab) ?? methods[0],
  );
  return (
    <Dialog title={t('check.title')} onClose={onClose}>
      <Stack>
        <Muted>{t(chosen?.method === 'authenticator' ? 'check.appText' : 'check.text')}</Muted>
        {chosen && (
          <Tabs
            options={methods.map(({ method }) => method)}
            value={chosen.method}
            labelOf={(method) => t(`method.${method}`)}
            onChange={(wanted) => setChosen(methods.find(({ method }) => method === wanted))}
          >
            <CheckForm key={chosen.method} {...check} {...chosen} />
          </Tabs>
        )}
      </Stack>
      <SwitchForm to={{ modal: 'login' }} label={t('forgot.back')} />
    </Dialog>
  );
}
