import { useMachine } from '@xstate/react';
import { Fragment, type ReactNode, useEffect, useState } from 'react';
import { styled } from 'styled-components';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { formOf, type FormValues } from '@/client/runtime/forms/draft';
import { EarlyInput } from '@/client/runtime/forms/early-input';
import { refusalValue } from '@/client/runtime/forms/failure';
import { CheckField, Field } from '@/client/runtime/forms/field';
import { Notice } from '@/client/runtime/forms/notice';
import { useRuntime, useSiteState } from '@/client/runtime/runtime';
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
  /** Replaces the button's label. */
  action?: string;
}

export function RegistrationForm({ methods, ticket, action }: Props): ReactNode {
  const t = useAccountWording();
  const { api, queries } = useRuntime();
  const site = useSite();
  const proofs = useProofs();
  const register = useRegister(ticket);
  // The server knows nothing of a draft, so a form that it rendered takes that up only after hydration.
  const awaited = useSiteState((state) => state.sessionKnown) ? awaitingForm('register') : undefined;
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
  const hasLinkedCodes = useLinkedCodes((name, code) => send({ type: 'invited', name, code }));
  const [wasSubmittedEarly, setSubmittedEarly] = useState(false);
  const takeOver = (typed: FormValues, wasSubmitted: boolean): void => {
    const draft = Object.keys(typed).length === 0 ? awaitingForm('register') : undefined;
    const tab = methods.find((option) => option === draft?.tab);
    if (tab) send({ type: 'choose', method: tab });
    for (const [name, value = ''] of Object.entries(draft?.values ?? typed))
      send({ type: 'change', name, value });
    setSubmittedEarly(wasSubmitted);
  };
  useEffect(() => {
    if (wasSubmittedEarly && hasLinkedCodes) send({ type: 'submit' });
  }, [wasSubmittedEarly, hasLinkedCodes, send]);

  // The brand may have changed its fields since the page was loaded, and the form must then follow.
  const cause = state.context.failure?.cause;
  useEffect(() => {
    if (refusalValue(cause, 'invalid_input')) void queries.invalidateQueries({ queryKey: ['status'] });
  }, [cause, queries]);
  useEffect(() => send({ type: 'update', policy: site }), [site, send]);

  const isBusy = !state.matches('editing') || (wasSubmittedEarly && !hasLinkedCodes);
  const { method } = state.context;
  const fields = askedFields(method, site);
  const custom = askedCustomFields(method, site.customFields);
  const dismiss = (): void => send({ type: 'dismiss' });

  return (
    <EarlyInput onTakeOver={takeOver}>
      <Tabs
        options={methods}
        value={method}
        labelOf={(option) => t(option === 'social' ? 'register.finishTitle' : `method.${option}`)}
        onChange={(chosen) => send({ type: 'choose', method: chosen })}
      >
        <AccountForm form={formOf(state.context, isBusy, send)} action={action ?? t('register.action')}>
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
    </EarlyInput>
  );
}
