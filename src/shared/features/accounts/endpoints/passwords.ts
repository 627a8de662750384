import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { maybeTyped, NOTHING, typed } from '@/shared/api/parts';
import { type Gate, MEMBERS } from '@/shared/tenant/gate';
import { CUSTOM_INPUT } from '../custom-fields/wire';
import { PHONE_RESET_GATE } from '../gates';
import { BOT_CHECK, CodeSent, PHONE, PHONE_PROOF, SignedIn } from './parts';

const common = { method: 'POST', moduleId: 'PASS3' } as const;

const managed: Gate = { flags: ['PASS3'] };

export const passwordEndpoints = {
  changePassword: {
    ...common,
    path: '/wps/member/password',
    summary: 'Change the password. Every token is revoked, and the reply has a new one',
    gate: { ...MEMBERS, ...managed },
    encrypted: true,
    duringForcedChange: true,
    request: Type.Object({
      oldPassword: maybeTyped('Not needed in the first five minutes of a forced change.'),
      newPassword: typed(),
      confirmNewPassword: typed(),
      termsAccepted: Type.Optional(
        Type.Boolean({ description: 'Must be true for an account that someone else made.' }),
      ),
      ...CUSTOM_INPUT,
    }),
    response: SignedIn,
  },
  forgotByEmail: {
    ...common,
    path: '/wps/member/password/email',
    summary: 'Send a link that resets the password',
    gate: managed,
    formEncoded: true,
    request: Type.Object({ username: typed(), email: typed(), ...BOT_CHECK }),
    response: NOTHING,
  },
  resetByLink: {
    ...common,
    path: '/wps/member/password/reset',
    summary: 'Set a new password with the code from that link, and sign in',
    gate: managed,
    encrypted: true,
    request: Type.Object({ code: typed(), newPassword: typed() }),
    response: SignedIn,
  },
  resetCode: {
    ...common,
    path: '/wps/verification/sms/password',
    summary: 'Send an SMS code to reset the password with',
    gate: PHONE_RESET_GATE,
    request: Type.Object({ ...PHONE, ...BOT_CHECK }),
    response: CodeSent,
  },
  resetByPhone: {
    ...common,
    path: '/wps/member/password/verification',
    summary: 'Set a new password with an SMS code, and sign in',
    gate: PHONE_RESET_GATE,
    encrypted: true,
    request: Type.Object({ newPassword: typed(), ...PHONE, ...PHONE_PROOF }),
    response: SignedIn,
  },
} satisfies Record<string, Endpoint>;
