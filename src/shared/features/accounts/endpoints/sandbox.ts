import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { maybeTyped, typed } from '@/shared/api/parts';
import { oneOf } from '@/shared/schema-parts';
import { SANDBOX } from '@/shared/tenant/gate';
import { MemberFacts, SignedIn } from './parts';

export const sandboxMemberEndpoints = {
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
} satisfies Record<string, Endpoint>;
