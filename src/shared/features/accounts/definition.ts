import { Type } from '@sinclair/typebox';
import type { TenantConfig } from '@/shared/definitions/config';
import type { Setting, Settings } from '@/shared/definitions/definition';
import type { FlagDeclarations } from '@/shared/tenant/flags';
import { BLOCK_TITLE, type Blocks } from '@/shared/tenant/schemas/blocks';
import { localised } from '@/shared/tenant/schemas/parts';
import { resolveCustomFields } from './custom-fields/resolve-custom-fields';
import { checkCustomFields } from './custom-fields/rules';
import { checkDeadEnds } from './dead-ends';
import { downlineEndpoints } from './endpoints/downline';
import { memberEndpoints } from './endpoints/member';
import { officeMemberEndpoints } from './endpoints/office';
import { passwordEndpoints } from './endpoints/passwords';
import { registrationEndpoints } from './endpoints/registration';
import { sandboxMemberEndpoints } from './endpoints/sandbox';
import { securityEndpoints } from './endpoints/security';
import { sessionEndpoints } from './endpoints/sessions';
import { homeCountry } from './home-country';
import { ACCOUNT_PROVIDER_KINDS } from './provider-kinds';
import { resolveRegisterRules } from './register-rules';
import { checkDefaultCountry, checkDemandedFields, checkRegisterRules } from './rules';
import { ACCOUNT_SETTINGS, RegisterFile } from './schemas';

export const endpoints = {
  ...registrationEndpoints,
  ...sessionEndpoints,
  ...passwordEndpoints,
  ...memberEndpoints,
  ...securityEndpoints,
  ...downlineEndpoints,
  ...officeMemberEndpoints,
  ...sandboxMemberEndpoints,
};

export const flags = {
  REG3: { default: true, meaning: 'Registration' },
  DIRECTREG3: { parent: 'REG3', default: true, meaning: 'Visitors can register themselves' },
  USERNAMEREG3: { parent: 'REG3', default: true, meaning: 'Accounts by username' },
  MOBILENUMPASSREG3: { parent: 'REG3', default: true, meaning: 'Mobile accounts have a password' },
  MOBILENUMREG3: { parent: 'REG3', default: false, meaning: 'Accounts by mobile number' },
  REGMOBVERF3: { parent: 'REG3', default: false, meaning: 'Mobile registration needs an SMS code' },
  ONECLICKREG3: { parent: 'REG3', default: false, meaning: 'One-click sign-up and sign-in' },
  FREEPLAY3: { parent: 'COMM3', default: true, meaning: 'Trial accounts' },
  CAPTCHA3: {
    parent: 'COMM3',
    default: true,
    meaning: 'A picture captcha after failed sign-ins',
    detail: 'While it is on, guests must read a picture after three failed sign-ins.',
  },
  MOBILEVERCODELOGIN3: { parent: 'COMM3', default: false, meaning: 'Sign-in by SMS code' },
  PASS3: { default: true, meaning: 'Password management' },
  CHNGPASSVERIF3: { parent: 'PASS3', default: false, meaning: 'Password reset by phone' },
  PWDEXPFORCECHANGE3: {
    parent: 'PASS3',
    default: false,
    meaning: 'An expired password must be changed',
    detail: 'While it is on, members and agents must replace an expired password when they sign in.',
  },
} satisfies FlagDeclarations;

export const files = { 'register.json': RegisterFile };

export const operations = ACCOUNT_SETTINGS;

export const providerKinds = ACCOUNT_PROVIDER_KINDS;

export const values = {
  register: resolveRegisterRules,
  customFields: resolveCustomFields,
  /** The country of a phone number that is written without its dialling code. */
  phoneCountry: ({ operations, identity, languages }: TenantConfig): string =>
    operations.accounts?.defaultCountry ?? homeCountry(identity.timeZone ?? 'UTC', languages[0] ?? 'en'),
};

function socialSignIn(service: 'google' | 'facebook'): Setting<boolean> {
  return {
    file: ['operations.json', service],
    needs: `"${service}" set to the real service, or to the stand-in under --sandbox`,
    test: ({ providers }) => providers[service] !== undefined,
  };
}

export const settings = {
  hasGoogle: socialSignIn('google'),
  hasFacebook: socialSignIn('facebook'),
} satisfies Settings;

export const blocks = {
  registerForm: {
    title: 'Registration form',
    description: 'The registration form. A member is told that they are signed in.',
    properties: {
      ...BLOCK_TITLE,
      text: Type.Optional(localised('text', 'A line under the heading.')),
      buttonLabel: Type.Optional(localised('text', 'Replaces "Create account" on the button.')),
    },
    sample: {},
  },
} satisfies Blocks;

export const rules = [
  checkDeadEnds,
  checkRegisterRules,
  checkCustomFields,
  checkDemandedFields,
  checkDefaultCountry,
];

export const officeErrors = {
  member_is_trial: 'A trial account has no wallet or credentials.',
  member_unknown: 'No member has that username or phone number.',
};
