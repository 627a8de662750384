import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { maybeTyped, NOTHING, typed } from '@/shared/api/parts';
import { oneOf } from '@/shared/schema-parts';
import { MEMBERS, SIGNED_IN } from '@/shared/tenant/gate';
import { LOGIN_GATES, LOGIN_METHODS, NEW_TRIAL_GATE, ONE_CLICK_GATE, SOCIAL_SERVICES } from '../gates';
import {
  BOT_CHECK,
  CHECK_METHODS,
  CodeSent,
  DIALLING_CODE,
  PHONE,
  PHONE_PROOF,
  Remembered,
  SignedIn,
} from './parts';

const post = { method: 'POST', moduleId: 'COMM3' } as const;
const get = { method: 'GET', moduleId: 'COMM3', request: NOTHING } as const;

const checkTicket = typed('From the extra_check_needed refusal.');

export const sessionEndpoints = {
  login: {
    ...post,
    path: '/wps/session/login',
    summary: 'Sign in',
    encrypted: true,
    request: Type.Object({
      type: Type.Optional(oneOf(LOGIN_METHODS, { description: 'Defaults to "username".' })),
      username: maybeTyped("A username, or a mobile account's number."),
      mobileNum: maybeTyped('For the types "mobile" and "sms".'),
      ...DIALLING_CODE,
      password: maybeTyped(),
      captcha: maybeTyped('Needed once a refusal has `captcha: true` in its value.'),
      remember: Type.Optional(Type.Boolean({ description: 'Stay signed in for 24 hours.' })),
      ...PHONE_PROOF,
      ...BOT_CHECK,
    }),
    response: SignedIn,
  },
  loginCode: {
    ...post,
    path: '/wps/verification/sms/noLogin',
    summary: 'Send an SMS code to sign in with',
    gate: LOGIN_GATES.sms,
    request: Type.Object({ ...PHONE, ...BOT_CHECK }),
    response: CodeSent,
  },
  extraCheckCode: {
    ...post,
    path: '/wps/session/check/code',
    summary: 'Send the code for the extra check at an unknown address',
    request: Type.Object({ ticket: checkTicket, method: oneOf(['sms', 'email']) }),
    response: CodeSent,
  },
  extraCheck: {
    ...post,
    path: '/wps/session/check',
    summary: 'Pass the extra check, and finish signing in',
    encrypted: true,
    request: Type.Object({
      ticket: checkTicket,
      method: oneOf(CHECK_METHODS),
      ...PHONE_PROOF,
      verificationCode: Type.Optional(
        Type.String({
          maxLength: 255,
          description: "The code that was sent, the authenticator's, or a recovery code.",
        }),
      ),
      payeeName: maybeTyped(),
      trustDevice: Type.Optional(Type.Boolean({ description: 'Do not ask here again. Defaults to true.' })),
    }),
    response: SignedIn,
  },
  trialLogin: {
    ...post,
    path: '/wps/session/login/freeplay',
    summary: 'Sign in to a new trial account',
    gate: NEW_TRIAL_GATE,
    request: Type.Object(BOT_CHECK),
    response: SignedIn,
  },
  oneClickAccount: {
    ...get,
    path: '/wps/session/login/oneClick',
    summary: 'The account that this browser can sign in to with one click',
    gate: ONE_CLICK_GATE,
    response: Type.Object({ account: Type.Optional(Type.String()) }),
  },
  oneClickLogin: {
    ...post,
    path: '/wps/session/login/oneClick',
    summary: 'Sign in to the account that this browser made with one click',
    gate: ONE_CLICK_GATE,
    request: NOTHING,
    response: SignedIn,
  },
  startSocial: {
    ...post,
    path: '/wps/session/social',
    summary: 'Get the address that starts a sign-in with Google or Facebook',
    request: Type.Object({ service: oneOf(SOCIAL_SERVICES) }),
    response: Type.Object({ url: Type.String() }),
  },
  finishSocial: {
    ...post,
    path: '/wps/session/social/finish',
    summary: 'Sign in with what Google or Facebook sent back',
    request: Type.Object({ state: typed(), code: Type.String({ maxLength: 4096 }) }),
    response: SignedIn,
  },
  restoreSession: {
    ...post,
    path: '/wps/session/restore',
    summary: "The token that this browser's cookie holds, if it is still good",
    request: NOTHING,
    response: Type.Object({ token: Type.Optional(Type.String()) }),
  },
  createHandOff: {
    ...post,
    path: '/wps/session/handoff',
    summary: 'Get a link that signs this member in once, within a minute',
    gate: MEMBERS,
    request: NOTHING,
    response: Type.Object({
      code: Type.String(),
      url: Type.String(),
      qrCode: Type.String({ description: 'The link as a picture, in a data URL.' }),
      expiresInSeconds: Type.Integer(),
    }),
  },
  redeemHandOff: {
    ...post,
    path: '/wps/session/handoff/redeem',
    summary: "Exchange a hand-off link's code for a token",
    request: Type.Object({ code: typed() }),
    response: SignedIn,
  },
  checkSession: {
    ...get,
    path: '/wps/session',
    summary: 'Whether the token is still good, without counting as activity',
    gate: SIGNED_IN,
    passive: true,
    duringForcedChange: true,
    response: NOTHING,
  },
  thisBrowser: {
    ...get,
    path: '/wps/session/browser',
    summary: 'What this browser would keep after signing out',
    gate: SIGNED_IN,
    alwaysAnswers: true,
    duringForcedChange: true,
    response: Type.Object({ remembered: Remembered }),
  },
  logout: {
    method: 'DELETE',
    path: '/wps/session/logout',
    moduleId: 'COMM3',
    summary: 'Sign out',
    gate: SIGNED_IN,
    alwaysAnswers: true,
    duringForcedChange: true,
    request: Type.Object({
      forget: Type.Optional(Type.Boolean({ description: 'Also stop remembering this browser.' })),
    }),
    response: NOTHING,
  },
  captcha: {
    ...get,
    path: '/wps/captcha',
    moduleId: 'CAPTCHA3',
    summary: 'A new picture captcha, tied to this browser by a cookie',
    gate: { flags: ['CAPTCHA3'] },
    response: Type.String({ description: 'A PNG, in base64.' }),
  },
  botChallenge: {
    ...get,
    path: '/wps/verification/challenge',
    summary: "A challenge from the brand's bot check",
    response: Type.Record(Type.String(), Type.Unknown()),
  },
} satisfies Record<string, Endpoint>;
