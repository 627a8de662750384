import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { maybeTyped, NOTHING, typed } from '@/shared/api/parts';
import { MEMBERS } from '@/shared/tenant/gate';
import { CodeSent, MemberInfo, PHONE, PHONE_PROOF, Remembered } from './parts';

const common = { moduleId: 'COMM3', gate: MEMBERS } as const;

const password = maybeTyped('The sign-in password. An account without one must have signed in just now.');

const WITH_APP = Type.Object({
  password,
  verificationCode: maybeTyped("Needed: the authenticator's code, or a recovery code."),
});

const RecoveryCodes = Type.Object({
  recoveryCodes: Type.Array(Type.String(), {
    description: 'Given only here. Each stands in for the app once.',
  }),
});

const Contact = Type.Optional(Type.Object({ address: Type.String(), verified: Type.Boolean() }));

export const securityEndpoints = {
  security: {
    ...common,
    method: 'GET',
    path: '/wps/member/security',
    summary: 'What protects the account',
    request: NOTHING,
    response: Type.Object({
      hasPassword: Type.Boolean(),
      mayHavePassword: Type.Boolean(),
      hasPaymentPassword: Type.Boolean(),
      hasAuthenticator: Type.Boolean(),
      recoveryCodesLeft: Type.Integer(),
      phone: Contact,
      email: Contact,
    }),
  },
  setPaymentPassword: {
    ...common,
    method: 'POST',
    path: '/wps/member/paymentPassword',
    summary: 'Set or change the payment password',
    encrypted: true,
    request: Type.Object({
      password,
      oldPaymentPassword: maybeTyped('Needed if there is one.'),
      paymentPassword: typed(),
      confirmPaymentPassword: typed(),
    }),
    response: NOTHING,
  },
  phoneCode: {
    ...common,
    method: 'POST',
    path: '/wps/member/phone/code',
    summary: 'Send a code to a phone number, to verify it',
    request: Type.Object(PHONE),
    response: CodeSent,
  },
  verifyPhone: {
    ...common,
    method: 'PUT',
    path: '/wps/member/phone',
    summary: "Make that the account's verified number",
    encrypted: true,
    request: Type.Object({ password, ...PHONE, ...PHONE_PROOF }),
    response: MemberInfo,
  },
  emailCode: {
    ...common,
    method: 'POST',
    path: '/wps/member/email/code',
    summary: 'Send a code to an e-mail address, to verify it',
    request: Type.Object({ email: typed() }),
    response: CodeSent,
  },
  verifyEmail: {
    ...common,
    method: 'PUT',
    path: '/wps/member/email',
    summary: "Make that the account's verified address",
    encrypted: true,
    request: Type.Object({ password, email: typed(), verificationCode: PHONE_PROOF.verificationCode }),
    response: MemberInfo,
  },
  startAuthenticator: {
    ...common,
    method: 'POST',
    path: '/wps/member/authenticator',
    summary: 'Get a secret for an authenticator app',
    encrypted: true,
    request: Type.Object({ password }),
    response: Type.Object({
      ticket: Type.String(),
      secret: Type.String({ description: 'In base32.' }),
      uri: Type.String(),
      qrCode: Type.String({ description: 'The URI as a picture, in a data URL.' }),
    }),
  },
  confirmAuthenticator: {
    ...common,
    method: 'PUT',
    path: '/wps/member/authenticator',
    summary: 'Turn the authenticator on with a code from the app',
    request: Type.Object({ ticket: typed(), verificationCode: typed() }),
    response: RecoveryCodes,
  },
  renewRecoveryCodes: {
    ...common,
    method: 'POST',
    path: '/wps/member/authenticator/recoveryCodes',
    summary: 'Replace the recovery codes',
    encrypted: true,
    request: WITH_APP,
    response: RecoveryCodes,
  },
  removeAuthenticator: {
    ...common,
    method: 'POST',
    path: '/wps/member/authenticator/remove',
    summary: 'Turn the authenticator off',
    encrypted: true,
    request: WITH_APP,
    response: NOTHING,
  },
  devices: {
    ...common,
    method: 'GET',
    path: '/wps/member/devices',
    summary: 'Where the member is signed in, and the browsers that are remembered after signing out',
    request: NOTHING,
    response: Type.Array(
      Type.Object({
        id: Type.String(),
        current: Type.Boolean(),
        signedIn: Type.Boolean(),
        remembered: Remembered,
        name: Type.String({ description: 'The browser and system, or "" if they are not recognised.' }),
        handheld: Type.Boolean(),
        ip: Type.String(),
        lastSeenDateStr: Type.String(),
        lastSeenAgoStr: Type.String({ description: 'Such as "5 minutes ago".' }),
      }),
    ),
  },
  signOutDevices: {
    ...common,
    method: 'DELETE',
    path: '/wps/member/devices',
    summary: 'Sign out and forget another device, or without an id all others',
    request: Type.Object({ id: maybeTyped() }),
    response: NOTHING,
  },
} satisfies Record<string, Endpoint>;
