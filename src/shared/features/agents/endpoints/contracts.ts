import { type Static, Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { amount, amountIn } from '@/shared/api/money-parts';
import { OFFICE_API, OFFICE_READ, OFFICE_WRITE, OfMember, Reason } from '@/shared/api/office-parts';
import { Id, PAGED, PAGING, WHEN } from '@/shared/api/parts';
import { FINANCE } from '@/shared/office/roles';
import { PERIODS } from '@/shared/periods';
import { oneOf } from '@/shared/schema-parts';
import { CONTRACT_MOVES, CONTRACT_HISTORY_EVENTS, CONTRACT_STATUSES, PARTIES } from '../contract-statuses';
import { CONTRACTS_GATE } from '../gates';
import { CONTRACT_KINDS } from '../kinds';
import { MAX_TIERS } from '../tiers';
import { AGENT_API, AGENT_READ, AGENT_WRITE, Named } from './team';

const Tier = Type.Object({
  from: amountIn('The least base.'),
  activeMembers: Type.Integer({ minimum: 0, maximum: 1_000_000 }),
  rate: amountIn('A percentage, with up to four decimals.'),
});

const Tiers = Type.Array(Tier, { minItems: 1, maxItems: MAX_TIERS });

const kind = oneOf(CONTRACT_KINDS);

const period = oneOf(PERIODS);

const Contract = Type.Object({
  id: Type.String(),
  version: Type.Integer({ description: 'Goes up with each change.' }),
  kind,
  period,
  tiers: Tiers,
  activeMinValidBet: amount('What makes a member active in one period.'),
  status: oneOf(CONTRACT_STATUSES),
  holder: Named,
  upline: Type.Optional(Named),
  startsStr: Type.Optional(
    Type.String({ description: 'For an offer, when it would start if accepted now.' }),
  ),
  endsStr: Type.Optional(Type.String()),
  wouldEnd: Type.Array(Type.Object({ id: Type.String(), account: Type.String(), rate: amount() }), {
    description:
      "For its holder: downlines' contracts that accepting would end, each with the highest of its rates that would be too high.",
  }),
  history: Type.Array(
    Type.Object({
      news: oneOf(CONTRACT_HISTORY_EVENTS),
      by: oneOf(PARTIES),
      name: Type.Optional(Type.String()),
      ...WHEN,
    }),
    { description: 'Oldest first.' },
  ),
});

export type Contract = Static<typeof Contract>;

const Contracts = Type.Object({
  content: Type.Array(Contract, { description: 'Open ones first.' }),
  ...PAGED,
});

const finance = { ...OFFICE_WRITE, staff: FINANCE } as const;

const SCHEDULE = { kind, period, periodStartStr: Type.String(), periodEndStr: Type.String() };

export const contractEndpoints = {
  ownContracts: {
    ...AGENT_READ,
    path: `${AGENT_API}/contracts/own`,
    summary: 'The contracts that the agent holds, is offered, or is still paid under',
    gate: CONTRACTS_GATE,
    response: Type.Array(Contract),
  },
  contracts: {
    ...AGENT_READ,
    path: `${AGENT_API}/contracts`,
    summary: 'The contracts that the agent has given, or their own past ones',
    gate: CONTRACTS_GATE,
    request: Type.Object({
      whose: Type.Optional(oneOf(['team', 'past'], { description: 'Defaults to "team".' })),
      memberId: Type.Optional({ ...Id, description: 'Only those with this downline.' }),
      ...PAGING,
    }),
    response: Contracts,
  },
  offerContract: {
    ...AGENT_WRITE,
    path: `${AGENT_API}/contracts`,
    summary: 'Offer a contract to a direct downline agent, in place of any open offer of that kind',
    gate: CONTRACTS_GATE,
    request: Type.Object({ memberId: Id, kind, tiers: Tiers }),
    response: Contract,
  },
  moveContract: {
    ...AGENT_WRITE,
    path: `${AGENT_API}/contracts/{id}/moves`,
    summary: 'Accept, reject or withdraw an offer or a request to end, or make that request',
    gate: CONTRACTS_GATE,
    request: Type.Object({
      id: Id,
      version: Type.Integer({ description: 'The one that was shown. Any other is refused.' }),
      move: oneOf(CONTRACT_MOVES),
      agreedToEnd: Type.Optional(
        Type.Array(Id, { description: 'The ids in `wouldEnd`, once the warning is agreed to.' }),
      ),
    }),
    response: Contract,
  },
  contractsOfMember: {
    ...OFFICE_READ,
    path: `${OFFICE_API}/members/{memberId}/contracts`,
    summary: "A member's contracts",
    request: Type.Object({ memberId: Id, ...PAGING }),
    response: Type.Object({ ...Contracts.properties, isAgent: Type.Boolean(), isTopAgent: Type.Boolean() }),
  },
  contractsAboveUpline: {
    ...OFFICE_READ,
    path: `${OFFICE_API}/contracts/aboveUpline`,
    summary: "Contracts in force that pay more than their upline's at some base and number of active members",
    request: Type.Object(PAGING),
    response: Type.Object({
      content: Type.Array(
        Type.Object({
          ...Type.Pick(Contract, ['id', 'version', 'kind', 'holder']).properties,
          upline: Named,
          tier: Tier,
          uplineRate: amount("What the upline's contract pays at that tier's figures."),
        }),
      ),
      ...PAGED,
    }),
  },
  giveContract: {
    ...finance,
    path: `${OFFICE_API}/members/{memberId}/contracts`,
    summary:
      "Give a top agent a contract. Downlines' contracts that would pay more end, if that is agreed to",
    request: Type.Object({
      memberId: Id,
      kind,
      period,
      tiers: Tiers,
      replaces: Type.Optional(
        Type.Array(Id, {
          maxItems: 1,
          description:
            'The contract of this kind that they were shown to hold, or empty for none. Any other is refused.',
        }),
      ),
      agreedToEnd: Type.Optional(Type.Array(Id, { description: "The ids in a refusal's `wouldEnd`." })),
      endHigherRates: Type.Optional(Type.Boolean({ description: 'Agrees to end them, whichever they are.' })),
    }),
    response: Contract,
  },
  endContract: {
    ...finance,
    path: `${OFFICE_API}/contracts/{id}/end`,
    summary: 'End a contract with its running period, and those of its kind below it',
    request: Type.Object({
      id: Id,
      version: Type.Optional(Type.Integer({ description: 'The one that was shown. Any other is refused.' })),
      reason: Reason,
    }),
    response: OfMember,
  },
  settlementRuns: {
    ...OFFICE_READ,
    path: `${OFFICE_API}/settlements`,
    summary: 'What is next to be settled, and what has been',
    staff: FINANCE,
    request: Type.Object({ kind: Type.Optional(kind), ...PAGING }),
    response: Type.Object({
      next: Type.Array(Type.Object({ ...SCHEDULE, state: oneOf(['running', 'due', 'paused']) })),
      content: Type.Array(Type.Object({ ...SCHEDULE, statements: Type.Integer(), paid: amount(), ...WHEN })),
      ...PAGED,
    }),
  },
} satisfies Record<string, Endpoint>;
