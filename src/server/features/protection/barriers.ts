import type { BrandContext } from '@/server/platform/context';
import { ageInYears } from '@/shared/features/accounts/registration/dates';
import {
  type ProtectedAction,
  ACTION_GATES,
  BARRIER_OF,
  type BarrierFact,
  RESTRICTION_FACTS,
} from '@/shared/features/protection/barriers';
import type { Barrier } from '@/shared/features/protection/kinds';
import type { Duty } from '@/shared/tenant/schemas/jurisdiction';
import { isRealityCheckDue } from './play-sessions';
import type { ProtectionState } from './state';
import { remainingAllowance } from './usage';

/** The limits that a member must have where the jurisdiction sets limits at registration. */
export const REQUIRED_LIMITS = ['loss', 'time'] as const;

export function jurisdictionRequires({ tenant }: BrandContext, duty: Duty): boolean {
  return tenant.jurisdiction?.requires.includes(duty) ?? false;
}

function isOfAge({ tenant, nowMs }: BrandContext, birthday: string | null): boolean {
  if (!birthday) return false;
  // Calendar arithmetic is slow and this runs on every bet, so the year of birth decides wherever it can.
  const isClearlyOfAge = new Date(nowMs).getUTCFullYear() - parseInt(birthday, 10) > tenant.minimumAge + 1;
  return isClearlyOfAge || ageInYears(birthday, nowMs, tenant.identity.timeZone) >= tenant.minimumAge;
}

function hasLiveRules({ tenant }: BrandContext): boolean {
  return tenant.settings.live || tenant.rehearsesLive === true;
}

type FactTest = (
  context: BrandContext,
  state: ProtectionState,
  fact: BarrierFact,
) => boolean | Promise<boolean>;

const isRestricted: FactTest = (_context, { restriction }, fact) =>
  restriction !== null && RESTRICTION_FACTS[restriction.kind] === fact;

function isPromptDue(duty: Duty): FactTest {
  return (context, { promptAnswered, isSandboxAccount }) =>
    jurisdictionRequires(context, duty) && !promptAnswered && !isSandboxAccount;
}

const FACT_TESTS: Record<BarrierFact, FactTest> = {
  onTimeOut: isRestricted,
  selfExcluded: isRestricted,
  excludedByStaff: isRestricted,
  accountClosed: isRestricted,
  onExclusionRegister: isRestricted,
  registerUnanswered: (context, { registerAnswer }) =>
    hasLiveRules(context) &&
    context.tenant.operations.exclusionRegister !== undefined &&
    registerAnswer === 'unanswered',
  // The registration form asks for these, but an account that an agent made starts without them.
  detailsMissing: (context, { hasContact, hasIdNumber, hasPostcode, birthday, isSandboxAccount }) =>
    (hasLiveRules(context) && !(hasContact && isOfAge(context, birthday))) ||
    (jurisdictionRequires(context, 'cpf') &&
      !isSandboxAccount &&
      !(hasIdNumber && isOfAge(context, birthday))) ||
    (jurisdictionRequires(context, 'postcode') &&
      context.tenant.register.postcode.required &&
      !isSandboxAccount &&
      !hasPostcode),
  identityNeeded: (context, { identity }) =>
    jurisdictionRequires(context, 'verifiedIdentityBeforePlay') && identity !== 'verified',
  limitsMissing: (context, { limits, isSandboxAccount }) =>
    jurisdictionRequires(context, 'limitsAtRegistration') &&
    !isSandboxAccount &&
    !REQUIRED_LIMITS.every((kind) => limits.some((limit) => limit.kind === kind)),
  depositPromptDue: isPromptDue('limitPromptByFirstDeposit'),
  stakePromptDue: isPromptDue('limitPromptBeforeFirstStake'),
  timeLimitReached: async (context, state) => (await remainingAllowance(context, state, 'time')) === 0n,
  realityCheckDue: ({ nowMs }, state) => isRealityCheckDue(state, nowMs),
};

/** The first barrier to an action. The facts after it are not worked out. */
export async function barrierTo(
  context: BrandContext,
  state: ProtectionState,
  action: ProtectedAction,
): Promise<Barrier | undefined> {
  for (const fact of ACTION_GATES[action].unless)
    if (await FACT_TESTS[fact](context, state, fact)) return BARRIER_OF[fact];
  return undefined;
}

/** Every barrier fact that holds. Those in `known` are not worked out again. */
export async function barrierFactsOf(
  context: BrandContext,
  state: ProtectionState,
  known: Partial<Record<BarrierFact, boolean>>,
): Promise<BarrierFact[]> {
  const facts: BarrierFact[] = [];
  for (const fact of Object.keys(FACT_TESTS) as BarrierFact[])
    if (known[fact] ?? (await FACT_TESTS[fact](context, state, fact))) facts.push(fact);
  return facts;
}
