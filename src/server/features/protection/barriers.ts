import type { BrandContext } from '@/server/platform/context';
import { ageInYears } from '@/shared/features/accounts/registration/dates';
import {
  type Act,
  ACT_GATES,
  BARRIER_OF,
  type BarrierFact,
  RESTRICTION_FACTS,
} from '@/shared/features/protection/barriers';
import type { Barrier } from '@/shared/features/protection/kinds';
import type { Duty } from '@/shared/tenant/schemas/jurisdiction';
import { isRealityCheckDue } from './sittings';
import type { Standing } from './standing';
import { roomLeft } from './usage';

/** A member has these wherever they are set at registration. */
export const REQUIRED_LIMITS = ['loss', 'time'] as const;

export function hasDuty({ tenant }: BrandContext, duty: Duty): boolean {
  return tenant.jurisdiction?.requires.includes(duty) ?? false;
}

function isOfAge({ tenant, nowMs }: BrandContext, birthday: string | null): boolean {
  if (!birthday) return false;
  // The exact answer is slow to get, and this is asked at every bet.
  const isClearly = new Date(nowMs).getUTCFullYear() - parseInt(birthday, 10) > tenant.minimumAge + 1;
  return isClearly || ageInYears(birthday, nowMs, tenant.identity.timeZone) >= tenant.minimumAge;
}

function hasLiveRules({ tenant }: BrandContext): boolean {
  return tenant.settings.live || tenant.rehearsesLive === true;
}

type Test = (context: BrandContext, standing: Standing, fact: BarrierFact) => boolean | Promise<boolean>;

const isRestricted: Test = (_context, { restriction }, fact) =>
  restriction !== null && RESTRICTION_FACTS[restriction.kind] === fact;

function isPromptDue(duty: Duty): Test {
  return (context, { promptAnswered, isReadyMade }) =>
    hasDuty(context, duty) && !promptAnswered && !isReadyMade;
}

const HOLDS: Record<BarrierFact, Test> = {
  onTimeOut: isRestricted,
  selfExcluded: isRestricted,
  excludedByStaff: isRestricted,
  accountClosed: isRestricted,
  onExclusionRegister: isRestricted,
  registerUnanswered: (context, { registerAnswer }) =>
    hasLiveRules(context) &&
    context.tenant.operations.exclusionRegister !== undefined &&
    registerAnswer === 'unanswered',
  // A registration form asks for these, and an account that an agent made has none.
  detailsMissing: (context, { hasContact, hasIdNumber, hasPostcode, birthday, isReadyMade }) =>
    (hasLiveRules(context) && !(hasContact && isOfAge(context, birthday))) ||
    (hasDuty(context, 'cpf') && !isReadyMade && !(hasIdNumber && isOfAge(context, birthday))) ||
    (hasDuty(context, 'postcode') &&
      context.tenant.register.postcode.required &&
      !isReadyMade &&
      !hasPostcode),
  identityNeeded: (context, { identity }) =>
    hasDuty(context, 'verifiedIdentityBeforePlay') && identity !== 'verified',
  limitsMissing: (context, { limits, isReadyMade }) =>
    hasDuty(context, 'limitsAtRegistration') &&
    !isReadyMade &&
    !REQUIRED_LIMITS.every((kind) => limits.some((limit) => limit.kind === kind)),
  depositPromptDue: isPromptDue('limitPromptByFirstDeposit'),
  stakePromptDue: isPromptDue('limitPromptBeforeFirstStake'),
  timeLimitReached: async (context, standing) => (await roomLeft(context, standing, 'time')) === 0n,
  realityCheckDue: ({ nowMs }, standing) => isRealityCheckDue(standing, nowMs),
};

/** Checks an act's gate, and works out only the facts that it has to. */
export async function barrierTo(
  context: BrandContext,
  standing: Standing,
  act: Act,
): Promise<Barrier | undefined> {
  for (const fact of ACT_GATES[act].unless)
    if (await HOLDS[fact](context, standing, fact)) return BARRIER_OF[fact];
  return undefined;
}

export async function barrierFactsOf(context: BrandContext, standing: Standing): Promise<BarrierFact[]> {
  const facts: BarrierFact[] = [];
  for (const fact of Object.keys(HOLDS) as BarrierFact[])
    if (await HOLDS[fact](context, standing, fact)) facts.push(fact);
  return facts;
}
