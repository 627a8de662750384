import { flagsLacking, type Gate, TRIAL_GATE } from '@/shared/tenant/gate';

export const REGISTRATION_GATES = {
  username: { flags: ['DIRECTREG3', 'USERNAMEREG3'] },
  mobile: { flags: ['DIRECTREG3', 'MOBILENUMREG3'] },
  oneClick: { flags: ['DIRECTREG3', 'ONECLICKREG3'] },
  social: { flags: ['DIRECTREG3'] },
} as const satisfies Record<string, Gate>;

export type RegistrationMethod = keyof typeof REGISTRATION_GATES;

export const ANY_REGISTRATION: Gate = {
  flags: ['DIRECTREG3'],
  anyFlag: ['USERNAMEREG3', 'MOBILENUMREG3', 'ONECLICKREG3'],
};

export const LOGIN_METHODS = ['username', 'mobile', 'sms'] as const;

export type LoginMethod = (typeof LOGIN_METHODS)[number];

/** Closing registration must not lock out the accounts that exist, so a username and password always work. */
export const LOGIN_GATES: Record<LoginMethod, Gate> = {
  username: {},
  mobile: { flags: ['MOBILENUMPASSREG3'] },
  sms: { flags: ['MOBILEVERCODELOGIN3'] },
};

export const LOGIN_TABS = {
  username: { anyFlag: ['USERNAMEREG3', 'ONECLICKREG3'] },
  mobile: { flags: ['MOBILENUMREG3', 'MOBILENUMPASSREG3'] },
  sms: { flags: ['MOBILEVERCODELOGIN3'] },
} as const satisfies Record<LoginMethod, Gate>;

/**
 * The sign-in methods that a brand's forms show. There is always at least one. Sign-in by username shows unless
 * accounts are registered by mobile number.
 */
export function loginMethodsOf(flags: Readonly<Record<string, boolean>>): [LoginMethod, ...LoginMethod[]] {
  const [first = 'username', ...others] = LOGIN_METHODS.filter(
    (method) =>
      flagsLacking(LOGIN_TABS[method], flags).length === 0 || (method === 'username' && !flags.MOBILENUMREG3),
  );
  return [first, ...others];
}

/** Where nobody may play unverified, a new trial account could do nothing. */
export const NEW_TRIAL_GATE: Gate = { ...TRIAL_GATE, permits: ['unverifiedPlay'] };
export const ONE_CLICK_GATE: Gate = { flags: ['ONECLICKREG3'] };
export const PHONE_RESET_GATE: Gate = { flags: ['CHNGPASSVERIF3'] };
export const SMS_CHECK_GATE: Gate = { flags: ['DIRECTREG3', 'REGMOBVERF3'] };

export const SOCIAL_SERVICES = ['google', 'facebook'] as const;

export type SocialService = (typeof SOCIAL_SERVICES)[number];

export const SERVICE_NAMES: Record<SocialService, string> = { google: 'Google', facebook: 'Facebook' };

export const SOCIAL_GATES: Record<SocialService, Gate> = {
  google: { settings: { hasGoogle: true } },
  facebook: { settings: { hasFacebook: true } },
};

export function socialCallbackPath(service: SocialService): string {
  return `/oauth/${service}/callback`;
}
