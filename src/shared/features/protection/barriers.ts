import type { Gate } from '@/shared/tenant/gate';
import { FORCED_CHANGE_FACTS, type MemberFact } from '@/shared/tenant/member-facts';
import type { Protection } from './endpoints/member';
import type { Barrier, IdentityStatus, LimitKind, RestrictionKind } from './kinds';

export const RESTRICTION_FACTS = {
  timeOut: 'onTimeOut',
  selfExclusion: 'selfExcluded',
  imposed: 'excludedByStaff',
  closure: 'accountClosed',
  register: 'onExclusionRegister',
} as const satisfies Record<RestrictionKind, MemberFact>;

export const IDENTITY_FACTS = {
  pending: 'identityPending',
  rejected: 'identityRejected',
  none: 'identityUnsent',
} as const satisfies Record<Exclude<IdentityStatus, 'verified'>, MemberFact>;

/** With nothing left of a limit, the form or the game still opens, and every amount is refused. */
export const USED_UP_FACTS = {
  deposit: 'depositLimitReached',
  stake: 'stakeLimitReached',
  loss: 'lossLimitReached',
} as const satisfies Record<Exclude<LimitKind, 'time'>, MemberFact>;

/** The facts that protect a member, each with the barrier that they are shown for it. */
export const BARRIER_OF = {
  onTimeOut: 'restricted',
  selfExcluded: 'restricted',
  excludedByStaff: 'restricted',
  accountClosed: 'restricted',
  onExclusionRegister: 'restricted',
  registerUnanswered: 'register',
  detailsMissing: 'details',
  identityNeeded: 'identity',
  limitsMissing: 'limits',
  depositPromptDue: 'prompt',
  stakePromptDue: 'prompt',
  timeLimitReached: 'time',
  realityCheckDue: 'realityCheck',
} as const satisfies Partial<Record<MemberFact, Barrier>>;

export type BarrierFact = keyof typeof BARRIER_OF;

const RESTRICTED = Object.values(RESTRICTION_FACTS);

const UNCHECKED = ['detailsMissing', 'identityNeeded', 'limitsMissing'] as const;

/** What a member can be kept from, and by which facts, in the order that they are told of them. */
export const ACT_GATES = {
  deposit: { unless: [...RESTRICTED, 'registerUnanswered', ...UNCHECKED, 'depositPromptDue'] },
  // Of the member who receives it. They may be away, and the register is asked only at a sign-in.
  transfer: { unless: [...RESTRICTED, ...UNCHECKED, 'depositPromptDue'] },
  launch: {
    unless: [
      ...RESTRICTED,
      'registerUnanswered',
      ...UNCHECKED,
      'stakePromptDue',
      'timeLimitReached',
      'realityCheckDue',
    ],
  },
  demo: { unless: [...RESTRICTED, 'identityNeeded'] },
  bonus: { unless: RESTRICTED },
} as const satisfies Record<string, { unless: readonly BarrierFact[] }>;

export type Act = keyof typeof ACT_GATES;

export const PAYING_IN_GATE: Gate = { unless: [...ACT_GATES.deposit.unless, USED_UP_FACTS.deposit] };

export const STAKING_GATE: Gate = {
  unless: [...ACT_GATES.launch.unless, USED_UP_FACTS.stake, USED_UP_FACTS.loss],
};

export const MARKETING_GATE = { unless: [...RESTRICTED, 'noMarketing'] } as const satisfies Gate;

export const PAYING_GATE = { unless: ['noPaymentPassword'] } as const satisfies Gate;

export const WITHDRAWING_GATE: Gate = { unless: ['noPaymentPassword', 'noPayoutAccount'] };

export const PASSWORD_GATE: Gate = { unless: Object.values(FORCED_CHANGE_FACTS) };

export function kindsUsedUp(facts: readonly MemberFact[]): (keyof typeof USED_UP_FACTS)[] {
  return (['deposit', 'stake', 'loss'] as const).filter((kind) => facts.includes(USED_UP_FACTS[kind]));
}

/** The first thing that stands in the way of each. */
export function barriersOf(facts: readonly MemberFact[]): Protection['barriers'] {
  const first = (act: Act): Barrier | undefined => {
    const fact = ACT_GATES[act].unless.find((each) => facts.includes(each));
    return fact && BARRIER_OF[fact];
  };
  return { deposit: first('deposit'), launch: first('launch'), demo: first('demo') };
}
