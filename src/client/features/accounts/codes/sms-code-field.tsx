import type { ReactNode } from 'react';
import { useCurrentForm } from '@/client/runtime/forms/account-form';
import { throwIfAny } from '@/client/runtime/forms/failure';
import { useRuntime } from '@/client/runtime/runtime';
import { useSite } from '@/client/runtime/use-api';
import type { CodeSent } from '@/shared/features/accounts/endpoints/parts';
import { anyPhone, byRule, phoneOf } from '../forms/checks';
import type { Proofs } from '../forms/use-proofs';
import { CodeField } from './code-field';

interface Props {
  purpose: 'register' | 'login' | 'reset' | 'phone';
  proofs: Proofs;
  required?: boolean;
  tab?: string;
}

/** The code sent to the number in the form's `PhoneField`. */
export function SmsCodeField({ purpose, proofs, ...rest }: Props): ReactNode {
  const { api } = useRuntime();
  const site = useSite();
  const to = phoneOf(useCurrentForm().values);
  const call = async (): Promise<CodeSent> => {
    if (purpose === 'phone') return api('phoneCode', to);
    const input = { ...to, ...(await proofs.checkBot()) };
    if (purpose === 'register') return api('registerCode', { ...input, mobileNo: to.mobileNum });
    return api(purpose === 'login' ? 'loginCode' : 'resetCode', input);
  };
  const sendCode = async (): Promise<CodeSent> => {
    throwIfAny(
      purpose === 'register' || purpose === 'phone' ? byRule(to, site, 'mobileNum') : anyPhone(to, site),
    );
    return proofs.sendSms(to, call);
  };
  return <CodeField purpose={purpose} to={to} sendCode={sendCode} {...rest} />;
}
