import type { EndpointName, Output } from '@/shared/api/endpoints';
import {
  barriersOf,
  identityStatusOf,
  limitsReached,
  MARKETING_GATE,
  RESTRICTION_FACTS,
} from '@/shared/features/protection/barriers';
import { kindAmong, type MemberFact } from '@/shared/tenant/member-facts';
import { ENDS_LATER } from '../fixtures/protection';

type Change<N extends EndpointName> = (recorded: Output<N>, facts: readonly MemberFact[]) => Output<N>;

function isRestricted(facts: readonly MemberFact[]): boolean {
  return kindAmong(RESTRICTION_FACTS, facts) !== undefined;
}

const protection: Change<'protection'> = (recorded, facts) => {
  const kind = kindAmong(RESTRICTION_FACTS, facts);
  const usedUp = [
    ...limitsReached(facts),
    ...(facts.includes('timeLimitReached') ? (['time'] as const) : []),
  ];
  const isDue = facts.includes('realityCheckDue');
  return {
    ...recorded,
    facts: [...facts],
    barriers: barriersOf(facts),
    limits: usedUp.map((each) => ({ kind: each, period: 'day', amount: '30', used: '30', left: '0' })),
    restriction: kind && { kind, ...((kind === 'timeOut' || kind === 'selfExclusion') && ENDS_LATER) },
    identity: {
      status: identityStatusOf(facts),
    },
    realityCheck: isDue ? { minutes: 30, due: { minutesPlayed: 30, netResult: '0' } } : recorded.realityCheck,
    marketing: !facts.includes('noMarketing'),
  };
};

/** Barriers come in too many combinations to record, so they are laid over the answers of an account that has none. */
const CHANGES: { [N in EndpointName]?: Change<N> } = {
  protection,
  security: (recorded, facts) => ({ ...recorded, hasPaymentPassword: !facts.includes('noPaymentPassword') }),
  payoutAccounts: (recorded, facts) => (facts.includes('noPayoutAccount') ? { content: [] } : recorded),
  announcements: (recorded, facts) =>
    MARKETING_GATE.unless.some((fact) => facts.includes(fact)) ? { ...recorded, popups: [] } : recorded,
  rewards: (recorded, facts) => (isRestricted(facts) ? [] : recorded),
  missions: (recorded, facts) => (isRestricted(facts) ? [] : recorded),
  vip: (recorded, facts) => (isRestricted(facts) ? { ...recorded, levels: [] } : recorded),
  rewardCounts: (recorded, facts) => (isRestricted(facts) ? { rewards: 0, missions: 0, vip: 0 } : recorded),
};

export function underFacts<N extends EndpointName>(
  name: N,
  recorded: Output<N>,
  facts: readonly MemberFact[],
): Output<N> {
  return CHANGES[name]?.(recorded, facts) ?? recorded;
}
