import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { OFFICE_API, OFFICE_READ, OFFICE_WRITE } from '@/shared/api/office-parts';
import { NOTHING, PAGED, PAGING, typed, WHEN } from '@/shared/api/parts';
import { AGENT_API, AGENT_READ, AGENT_WRITE, Named } from '@/shared/features/agents/endpoints/team';
import { CREATE_ACCOUNT_GATE, LINKS_GATE } from '@/shared/features/agents/gates';
import { CONTRACT_KINDS } from '@/shared/features/agents/kinds';
import { FINANCE } from '@/shared/office/roles';
import { oneOf } from '@/shared/schema-parts';

const Links = Type.Array(
  Type.Object({
    code: Type.String(),
    name: Type.String(),
    url: Type.String(),
    qrCode: Type.String({ description: 'A data address.' }),
    open: Type.Boolean(),
    expiresStr: Type.Optional(Type.String()),
    visits: Type.Integer({ description: 'A network counts once a day.' }),
    registrations: Type.Integer(),
  }),
  { description: 'The open ones, then the last that ended.' },
);

const code = Type.String({ maxLength: 64 });

const NewAccount = Type.Object({
  memberId: Type.String(),
  account: Type.String(),
  password: Type.String({
    description: 'Given only this once. Its holder must replace it at the first sign-in.',
  }),
});

export const downlineEndpoints = {
  createDownline: {
    ...AGENT_WRITE,
    path: `${AGENT_API}/accounts`,
    summary: 'Make an account directly below the agent, with a random password',
    gate: CREATE_ACCOUNT_GATE,
    request: Type.Object({ username: typed(), role: oneOf(['member', 'agent']) }),
    response: NewAccount,
  },
  links: {
    ...AGENT_READ,
    path: `${AGENT_API}/links`,
    summary: "The agent's referral links",
    gate: LINKS_GATE,
    response: Links,
  },
  createLink: {
    ...AGENT_WRITE,
    path: `${AGENT_API}/links`,
    summary: 'Make a referral link',
    gate: LINKS_GATE,
    request: Type.Object({
      name: Type.String({ maxLength: 60 }),
      days: Type.Optional(
        Type.Integer({ minimum: 1, maximum: 3650, description: 'Without it, it does not expire.' }),
      ),
    }),
    response: Links,
  },
  closeLink: {
    ...AGENT_WRITE,
    path: `${AGENT_API}/links/close`,
    summary: 'End a referral link now',
    gate: LINKS_GATE,
    request: Type.Object({ code }),
    response: Links,
  },
  visitLink: {
    ...AGENT_WRITE,
    path: `${AGENT_API}/links/visit`,
    summary: 'Count a visit by a referral link. The answer is the same for any code',
    passive: true,
    request: Type.Object({ code }),
    response: NOTHING,
  },
  topAgents: {
    ...OFFICE_READ,
    path: `${OFFICE_API}/agents`,
    summary: 'The agents who have no upline, newest first',
    request: Type.Object(PAGING),
    response: Type.Object({
      content: Type.Array(
        Type.Object({
          ...Named.properties,
          teamSize: Type.Integer(),
          kinds: Type.Array(oneOf(CONTRACT_KINDS)),
          ...WHEN,
        }),
      ),
      ...PAGED,
    }),
  },
  createTopAgent: {
    ...OFFICE_WRITE,
    staff: FINANCE,
    path: `${OFFICE_API}/agents`,
    summary: 'Make an agent with no upline, and a random password',
    request: Type.Object({ username: typed() }),
    response: NewAccount,
  },
} satisfies Record<string, Endpoint>;
