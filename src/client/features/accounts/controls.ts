import type { Control } from '@/client/runtime/manifest';
import {
  ANY_REGISTRATION,
  LOGIN_TABS,
  loginMethodsOf,
  ONE_CLICK_GATE,
  PHONE_RESET_GATE,
  REGISTRATION_GATES,
  SERVICE_NAMES,
  SMS_CHECK_GATE,
  SOCIAL_GATES,
  SOCIAL_SERVICES,
  NEW_TRIAL_GATE,
} from '@/shared/features/accounts/gates';
import { FIELD_NAMES, type FieldName } from '@/shared/features/accounts/registration/fields';
import { GUESTS } from '@/shared/tenant/gate';
import { englishSource } from '@/shared/wording/english';

const inLogin = { modal: 'login' } as const;
const inRegister = { modal: 'register' } as const;

/** The fields that the way of registering decides, whatever register.json says. */
const OWN_FIELDS: Partial<Record<FieldName, Pick<Control, 'gate' | 'leftOut'>>> = {
  username: { gate: REGISTRATION_GATES.username, leftOut: undefined },
  password: { gate: { anyFlag: ['USERNAMEREG3', 'MOBILENUMPASSREG3'] }, leftOut: undefined },
  captcha: { gate: { flags: ['CAPTCHA3'] } },
};

function field(name: FieldName): Control {
  return {
    id: `${name}Field`,
    name: `${englishSource(`field.${name}`)} field`,
    target: inRegister,
    leftOut: ({ register, flags }) =>
      register[name].enabled || (name === 'mobileNum' && flags.MOBILENUMREG3)
        ? undefined
        : 'register.json does not enable it',
    ...OWN_FIELDS[name],
  };
}

export const CONTROLS: readonly Control[] = [
  { id: 'register', name: 'Register button', gate: { ...ANY_REGISTRATION, ...GUESTS } },
  { id: 'login', name: 'Sign-in button', gate: GUESTS },
  { id: 'trial', name: 'Trial button', gate: { ...NEW_TRIAL_GATE, ...GUESTS } },
  { id: 'forgotPassword', name: 'Forgot password link', target: { modal: 'forgotPassword' } },
  {
    id: 'resetByPhone',
    name: 'Reset by phone tab',
    gate: PHONE_RESET_GATE,
    target: { modal: 'forgotPassword' },
  },
  {
    id: 'loginByUsername',
    name: 'Username sign-in tab',
    gate: LOGIN_TABS.username,
    target: inLogin,
    fallback: ({ flags }) =>
      loginMethodsOf(flags).includes('username') ? 'accounts that exist must be able to sign in' : undefined,
  },
  { id: 'loginByMobile', name: 'Mobile sign-in tab', gate: LOGIN_TABS.mobile, target: inLogin },
  { id: 'loginBySms', name: 'SMS sign-in tab', gate: LOGIN_TABS.sms, target: inLogin },
  { id: 'oneClickLogin', name: 'One-click sign-in button', gate: ONE_CLICK_GATE, target: inLogin },
  ...SOCIAL_SERVICES.map((service) => ({
    id: service,
    name: `${SERVICE_NAMES[service]} button`,
    gate: SOCIAL_GATES[service],
    target: inLogin,
  })),
  {
    id: 'registerByUsername',
    name: 'Username registration tab',
    gate: REGISTRATION_GATES.username,
    target: inRegister,
  },
  {
    id: 'registerMobile',
    name: 'Mobile registration tab',
    gate: REGISTRATION_GATES.mobile,
    target: inRegister,
  },
  {
    id: 'registerOneClick',
    name: 'One-click registration tab',
    gate: REGISTRATION_GATES.oneClick,
    target: inRegister,
  },
  { id: 'registerCode', name: 'Registration SMS code field', gate: SMS_CHECK_GATE, target: inRegister },
  ...FIELD_NAMES.map(field),
];
