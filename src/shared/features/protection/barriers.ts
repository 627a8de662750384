import type { Gate } from '@/shared/tenant/gate';
import { FORCED_CHANGE_FACTS, kindAmong, type MemberFact } from '@/shared/tenant/member-facts';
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

/** These are not barriers: the deposit form or the game still opens, but every amount is refused. */
export const LIMIT_REACHED_FACTS = {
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

/** The actions that protection can refuse, each with the facts that refuse it. The member is told of the first that holds. */
export const ACTION_GATES = {
  deposit: { unless: [...RESTRICTED, 'registerUnanswered', ...UNCHECKED, 'depositPromptDue'] },
  // Applies to the recipient. An unanswered register does not count: it is asked only at sign-in, and they may be away.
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

export type ProtectedAction = keyof typeof ACTION_GATES;

export const DEPOSITING_GATE: Gate = {
  unless: [...ACTION_GATES.deposit.unless, LIMIT_REACHED_FACTS.deposit],
};

export const STAKING_GATE: Gate = {
  unless: [...ACTION_GATES.launch.unless, LIMIT_REACHED_FACTS.stake, LIMIT_REACHED_FACTS.loss],
};

export const MARKETING_GATE = { unless: [...RESTRICTED, 'noMarketing'] } as const satisfies Gate;

export const PAYMENT_PASSWORD_GATE = { unless: ['noPaymentPassword'] } as const satisfies Gate;

export const WITHDRAWING_GATE: Gate = { unless: ['noPaymentPassword', 'noPayoutAccount'] };

export const PASSWORD_GATE: Gate = { unless: Object.values(FORCED_CHANGE_FACTS) };

export function limitsReached(facts: readonly MemberFact[]): (keyof typeof LIMIT_REACHED_FACTS)[] {
  return (['deposit', 'stake', 'loss'] as const).filter((kind) => facts.includes(LIMIT_REACHED_FACTS[kind]));
}

/** The identity status of a sample member who is to have these facts. */
export function identityStatusOf(facts: readonly MemberFact[]): IdentityStatus {
  return kindAmong(IDENTITY_FACTS, facts) ?? (facts.includes('identityNeeded') ? 'none' : 'verified');
}

/** The first barrier to each action, if it has one. */
export function barriersOf(facts: readonly MemberFact[]): Protection['barriers'] {
  const first = (action: ProtectedAction): Barrier | undefined => {
    const fact = ACTION_GATES[action].unless.find((each) => facts.includes(each));
    return fact && BARRIER_OF[fact];
  };
  return { deposit: first('deposit'), launch: first('launch'), demo: first('demo') };
}
