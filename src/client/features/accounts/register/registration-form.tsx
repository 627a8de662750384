import { useMachine } from '@xstate/react';
import { Fragment, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { formOf } from '@/client/runtime/forms/draft';
import { CheckField, Field } from '@/client/runtime/forms/field';
import { Notice } from '@/client/runtime/forms/notice';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useSite } from '@/client/runtime/use-api';
import { TextButton } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { Muted, Row } from '@/client/ui/layout';
import { Tabs } from '@/client/ui/tabs';
import { FieldNote } from '@/client/ui/text-field';
import type { RegistrationMethod } from '@/shared/features/accounts/gates';
import {
  askedCustomFields,
  askedFields,
  asksForMarketing,
} from '@/shared/features/accounts/registration/check-registration';
import { awaitingForm } from '../codes/form-draft';
import { SmsCodeField } from '../codes/sms-code-field';
import { CustomFields } from '../forms/custom-field';
import { RuleField } from '../forms/rule-field';
import { TermsField } from '../forms/terms-field';
import { useProofs } from '../forms/use-proofs';
import { registrationMachine } from './registration-machine';
import { useLinkedCodes } from './use-linked-codes';
import { useRegister } from './use-register';

const SmallPrint = styled(Row)`
  margin-block: -8px;
`;

interface Props {
  methods: readonly [RegistrationMethod, ...RegistrationMethod[]];
  /** Stands for the Google or Facebook account, with the `social` method. */
  ticket?: string;
}

export function RegistrationForm({ methods, ticket }: Props): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const site = useSite();
  const proofs = useProofs();
  const register = useRegister(ticket);
  const awaited = awaitingForm('register');
  const [state, send] = useMachine(registrationMachine, {
    input: {
      effects: {
        ...proofs,
        register,
        nowMs: Date.now,
        checkInvitation: (code) => api('checkAffiliate', { code }),
      },
      policy: site,
      method: methods.find((method) => method === awaited?.tab) ?? methods[0],
      values: awaited?.values ?? {},
    },
  });
  useLinkedCodes((name, code) => send({ type: 'invited', name, code }));
  const { method } = state.context;
  const fields = askedFields(method, site);
  const custom = askedCustomFields(method, site.customFields);
  const dismiss = (): void => send({ type: 'dismiss' });

  return (
    <Tabs
      options={methods}
      value={method}
      labelOf={(option) => t(option === 'social' ? 'register.finishTitle' : `method.${option}`)}
      onChange={(chosen) => send({ type: 'choose', method: chosen })}
    >
      <AccountForm
        form={formOf(state.context, !state.matches('editing'), send)}
        action={t('register.action')}
      >
        {method === 'oneClick' && <Muted>{t('register.oneClickText')}</Muted>}
        {fields.map(({ name, required }) => (
          <Fragment key={name}>
            <RuleField rule={name} required={required} />
            {name === 'password' && <Field name="confirmPassword" required />}
            {name === 'mobileNum' && site.flags.REGMOBVERF3 && (
              <SmsCodeField purpose="register" tab={method} proofs={proofs} required={required} />
            )}
          </Fragment>
        ))}
        <CustomFields fields={custom} />
        {fields.length + custom.length > 0 && (
          <SmallPrint $justify="space-between">
            <FieldNote>{t('form.requiredNote')}</FieldNote>
            <TextButton type="button" onClick={() => send({ type: 'clear' })}>
              {t('form.clear')}
            </TextButton>
          </SmallPrint>
        )}
        <TermsField />
        {asksForMarketing(site) && (
          <SmallPrint>
            <CheckField name="marketing" label={t('safer.marketing')} />
          </SmallPrint>
        )}
        {proofs.widget}
      </AccountForm>
      {state.matches('invitationRefused') && (
        <Dialog title={t('field.affiliateCode')} onClose={dismiss}>
          <Notice tone="danger" message={t('invitation_code_error')} onConfirm={dismiss} />
        </Dialog>
      )}
    </Tabs>
  );
}
