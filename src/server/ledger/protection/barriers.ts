import type { Barrier } from '../../../shared/protection/kinds';
import { ageInYears } from '../../../shared/registration/dates';
import type { Duty } from '../../../shared/tenant/schemas/jurisdiction';
import type { BrandContext } from '../../platform/http/feature';
import { isRealityCheckDue } from './sittings';
import type { Standing } from './standing';
import { roomLeft } from './usage';

/** What a member can be kept from. */
export type Act = 'deposit' | 'transfer' | 'launch' | 'demo' | 'bonus';

const ADMISSION = ['restricted', 'register', 'details', 'identity', 'limits', 'prompt'] as const;

/** In the order that a member is told of them. */
const IN_THE_WAY: Record<Act, readonly Barrier[]> = {
  deposit: ADMISSION,
  // Whoever receives it may be away, and the register is asked only at a sign-in.
  transfer: ADMISSION.filter((barrier) => barrier !== 'register'),
  launch: [...ADMISSION, 'time', 'realityCheck'],
  demo: ['restricted', 'identity'],
  bonus: ['restricted'],
};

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

const STANDS: Record<
  Barrier,
  (context: BrandContext, standing: Standing, act: Act) => boolean | Promise<boolean>
> = {
  restricted: (_context, { restriction }) => restriction !== null,
  register: ({ tenant }, { registerAnswer }) =>
    tenant.settings.live && tenant.operations.exclusionRegister !== undefined && registerAnswer !== 'clear',
  // A registration form asks for these, and an account that an agent made has none.
  details: (context, { hasContact, hasIdNumber, hasPostcode, birthday, isReadyMade }) =>
    (context.tenant.settings.live && !(hasContact && isOfAge(context, birthday))) ||
    (hasDuty(context, 'cpf') && !isReadyMade && !(hasIdNumber && isOfAge(context, birthday))) ||
    (hasDuty(context, 'postcode') &&
      context.tenant.register.postcode.required &&
      !isReadyMade &&
      !hasPostcode),
  identity: (context, { identity }) =>
    hasDuty(context, 'verifiedIdentityBeforePlay') && identity !== 'verified',
  limits: (context, { limits, isReadyMade }) =>
    hasDuty(context, 'limitsAtRegistration') &&
    !isReadyMade &&
    !REQUIRED_LIMITS.every((kind) => limits.some((limit) => limit.kind === kind)),
  prompt: (context, { promptAnswered, isReadyMade }, act) =>
    hasDuty(context, act === 'launch' ? 'limitPromptBeforeFirstStake' : 'limitPromptByFirstDeposit') &&
    !promptAnswered &&
    !isReadyMade,
  time: async (context, standing) => (await roomLeft(context, standing, 'time')) === 0n,
  realityCheck: ({ nowMs }, standing) => isRealityCheckDue(standing, nowMs),
};

export async function barrierTo(
  context: BrandContext,
  standing: Standing,
  act: Act,
): Promise<Barrier | undefined> {
  for (const barrier of IN_THE_WAY[act]) if (await STANDS[barrier](context, standing, act)) return barrier;
  return undefined;
}
