import { Type } from '@sinclair/typebox';
import { oneOf } from '../schema-parts';
import { SANDBOX } from '../tenant/gate';
import { maybeTyped, MemberFacts, NOTHING, SignedIn, typed } from './account-parts';
import type { Endpoint } from './endpoint';

export const sandboxEndpoints = {
  sandboxMember: {
    method: 'POST',
    path: '/sandbox/members',
    moduleId: 'REG3',
    summary: 'Make a ready, verified account, whatever the registration rules say',
    protection: ['owed'],
    gate: SANDBOX,
    request: Type.Object({
      username: typed(),
      password: typed(),
      role: Type.Optional(oneOf(['member', 'agent', 'trial'], { description: 'Defaults to "member".' })),
      upline: maybeTyped('A username.'),
      balance: maybeTyped('A decimal string in major units.'),
      paymentPassword: maybeTyped(),
      email: maybeTyped(),
      mobileNum: maybeTyped(),
      payoutAccount: Type.Optional(Type.Boolean({ description: 'Whether it has one saved.' })),
      marketing: Type.Optional(Type.Boolean({ description: "Defaults to the jurisdiction's rule." })),
      facts: Type.Optional(MemberFacts),
    }),
    response: SignedIn,
  },
  outbox: {
    method: 'GET',
    path: '/sandbox/outbox',
    moduleId: 'COMM3',
    summary: "The brand's last 200 SMS and e-mails, newest first",
    gate: SANDBOX,
    passive: true,
    request: NOTHING,
    response: Type.Array(
      Type.Object({
        channel: oneOf(['sms', 'email']),
        to: Type.String(),
        subject: Type.Optional(Type.String()),
        text: Type.String(),
        sentDateStr: Type.String(),
      }),
    ),
  },
} satisfies Record<string, Endpoint>;
