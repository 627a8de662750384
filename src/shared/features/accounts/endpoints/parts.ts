import { type Static, Type } from '@sinclair/typebox';
import { maybeTyped, typed } from '@/shared/api/parts';
import { AVATARS } from '@/shared/avatars';
import { oneOf } from '@/shared/schema-parts';
import { MEMBER_FACT_IDS } from '@/shared/tenant/member-facts';

export const BOT_CHECK = {
  challenge: Type.Optional(
    Type.String({ maxLength: 4096, description: "The answer to the brand's bot check, unless that is off." }),
  ),
};

export const DIALLING_CODE = {
  countryDialingCode: maybeTyped('Such as "84" or "+84". Defaults to that of the brand\'s country.'),
};

export const PHONE = { mobileNum: typed(), ...DIALLING_CODE };

export const PHONE_PROOF = {
  verificationCode: Type.Optional(Type.String({ maxLength: 255, description: 'The code sent by SMS.' })),
  firebaseChannel: Type.Optional(oneOf(['sms'])),
  firebaseIdToken: Type.Optional(
    Type.String({ maxLength: 4096, description: 'In place of the code, where Firebase sends them.' }),
  ),
};

export const CodeSent = Type.Object({
  expiredMinutes: Type.Integer({ description: 'How long the code lasts, and the wait before another.' }),
});

export const MemberFacts = Type.Array(oneOf(MEMBER_FACT_IDS), {
  description: 'What is true of the member that a gate can ask for.',
});

export const MemberInfo = Type.Object({
  id: Type.String(),
  account: Type.String({ description: 'The username, or for a mobile account the number in E.164.' }),
  nickname: Type.Optional(Type.String()),
  type: Type.Integer({ description: '0 is a member and 4 a trial account. 1, 2, 41 and 42 are agents.' }),
  isAgent: Type.Boolean(),
  avatar: oneOf(AVATARS),
  facts: MemberFacts,
  forcedChange: Type.Optional(
    oneOf(['weak', 'expired', 'given'], {
      description: 'Why the password must be changed before anything else.',
    }),
  ),
});

export const SignedIn = Type.Object({
  token: Type.String(),
  firstTimeLogin: Type.Boolean(),
  passwordExpired: Type.Boolean({ description: 'The password is weak or too old, and must be changed.' }),
  userInfo: MemberInfo,
});

export const CHECK_METHODS = ['authenticator', 'sms', 'email', 'payeeName'] as const;

export type CheckMethod = (typeof CHECK_METHODS)[number];

/** The `value` of an `extra_check_needed` refusal. A hint is a masked number or address. */
export type ExtraCheck = {
  ticket: string;
  methods: { method: CheckMethod; hint?: string }[];
  /** This sign-in method always needs the extra check, so the form does not offer to trust the browser. */
  always?: boolean;
};

/** What a browser keeps after signing out: signing in with one click, or without the authenticator's code. */
export const PRIVILEGES = ['oneClick', 'trusted'] as const;

export type Privilege = (typeof PRIVILEGES)[number];

export const Remembered = Type.Optional(
  oneOf(PRIVILEGES, {
    description:
      'The browser signs in with one click, or is not asked for the authenticator, until it is forgotten.',
  }),
);

export type CodeSent = Static<typeof CodeSent>;
export type MemberInfo = Static<typeof MemberInfo>;
export type SignedIn = Static<typeof SignedIn>;
export type PhoneProof = { verificationCode?: string; firebaseChannel?: 'sms'; firebaseIdToken?: string };
