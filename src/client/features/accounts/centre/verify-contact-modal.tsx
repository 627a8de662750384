import type { ReactNode } from 'react';
import { useCurrentForm } from '@/client/runtime/forms/account-form';
import { requireFields } from '@/client/runtime/forms/draft';
import { throwIfAny } from '@/client/runtime/forms/failure';
import { Field } from '@/client/runtime/forms/field';
import type { ModalProps } from '@/client/runtime/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import { setMember } from '@/client/runtime/session';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi, useSite } from '@/client/runtime/use-api';
import { Dialog } from '@/client/ui/dialog';
import type { CodeSent } from '@/shared/features/accounts/endpoints/parts';
import { readPhone } from '@/shared/features/accounts/registration/phone';
import { CodeField } from '../codes/code-field';
import { awaitingForm } from '../codes/form-draft';
import { SmsCodeField } from '../codes/sms-code-field';
import { byRule, phoneOf } from '../forms/checks';
import { PhoneField } from '../forms/phone-field';
import { useProofs } from '../forms/use-proofs';
import { OwnerForm, useSaved } from './owner-form';

function PhoneForm({ unverified = '' }: { unverified?: string }): ReactNode {
  const t = useAccountWording();
  const runtime = useRuntime();
  const site = useSite();
  const proofs = useProofs();
  const saved = useSaved();
  const phone = readPhone(unverified, undefined, site.phoneCountry);
  return (
    <OwnerForm
      action={t('form.verify')}
      initial={
        awaitingForm('phone')?.values ?? {
          mobileNum: phone?.nationalNumber,
          countryDialingCode: phone?.countryCallingCode,
        }
      }
      check={(values) => ({
        ...byRule(values, site, 'mobileNum'),
        ...requireFields(values, 'verificationCode'),
      })}
      send={async (values) => {
        const input = { password: values.password, ...phoneOf(values), ...(await proofs.provePhone(values)) };
        setMember(runtime, await runtime.api('verifyPhone', input));
        await saved();
      }}
    >
      <PhoneField />
      <SmsCodeField purpose="phone" proofs={proofs} />
      {proofs.widget}
    </OwnerForm>
  );
}

function EmailCodeField(): ReactNode {
  const { api } = useRuntime();
  const site = useSite();
  const { email = '' } = useCurrentForm().values;
  const sendCode = async (): Promise<CodeSent> => {
    throwIfAny(byRule({ email }, site, 'email'));
    return api('emailCode', { email });
  };
  return <CodeField purpose="email" to={{ email }} sendCode={sendCode} />;
}

function EmailForm({ unverified }: { unverified?: string }): ReactNode {
  const t = useAccountWording();
  const runtime = useRuntime();
  const site = useSite();
  const saved = useSaved();
  return (
    <OwnerForm
      action={t('form.verify')}
      initial={awaitingForm('email')?.values ?? { email: unverified }}
      check={(values) => ({ ...byRule(values, site, 'email'), ...requireFields(values, 'verificationCode') })}
      send={async ({ email = '', ...values }) => {
        setMember(runtime, await runtime.api('verifyEmail', { email, ...values }));
        await saved();
      }}
    >
      <Field name="email" />
      <EmailCodeField />
    </OwnerForm>
  );
}

export function VerifyContactModal({ channel, onClose }: ModalProps<'verifyContact'>): ReactNode {
  const t = useAccountWording();
  const contact = useMemberApi('security', {})[channel];
  const ContactForm = channel === 'phone' ? PhoneForm : EmailForm;
  return (
    <Dialog title={t(channel === 'phone' ? 'field.mobileNum' : 'field.email')} onClose={onClose}>
      <ContactForm unverified={contact?.verified ? undefined : contact?.address} />
    </Dialog>
  );
}
