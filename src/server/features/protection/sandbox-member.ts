import type { CallContext } from '@/server/platform/context';
import type { SandboxMemberHook } from '@/server/platform/http/feature';
import { IDENTITY_FACTS, kindsUsedUp, RESTRICTION_FACTS } from '@/shared/features/protection/barriers';
import type { ExclusionKind } from '@/shared/features/protection/kinds';
import { kindAmong, type MemberFact } from '@/shared/tenant/member-facts';
import { hasDuty } from './barriers';
import { startExclusion, type Terms } from './exclusions';
import { changeSafeguards, setFirstLimits } from './safeguards';
import { readStanding } from './standing';
import { playerLimits, type Safeguards, sittings } from './tables';

const SITTING_MINUTES = 30;
const DAY_MS = 86_400_000;

const LENGTHS: Record<ExclusionKind, Partial<Terms>> = {
  timeOut: { days: 7 },
  selfExclusion: { months: 6 },
  imposed: { indefinite: true },
  closure: {},
};

function registerAnswerFor({ nowMs }: CallContext, facts: readonly MemberFact[]): Partial<Safeguards> {
  if (facts.includes('onExclusionRegister')) return { registerAnswer: 'listed', registerAskedAtMs: nowMs };
  // Dated ahead, since silence is otherwise followed by another question, which the sandbox would answer.
  return facts.includes('registerUnanswered') ? { registerAskedAtMs: nowMs + DAY_MS } : {};
}

/** An ordinary account passes each check that it is not meant to fail. */
async function admit(tx: CallContext, memberId: string, facts: readonly MemberFact[]): Promise<boolean> {
  if ((await readStanding(tx, memberId)).isReadyMade) return false;
  const identity =
    kindAmong(IDENTITY_FACTS, facts) ?? (facts.includes('identityNeeded') ? 'none' : 'verified');
  await changeSafeguards(tx, memberId, {
    identity,
    identitySentAtMs: identity === 'none' ? null : tx.nowMs,
    promptAnswered: !facts.includes('depositPromptDue') && !facts.includes('stakePromptDue'),
  });
  return hasDuty(tx, 'limitsAtRegistration') && !facts.includes('limitsMissing');
}

/** Half an hour's play that has just ended. */
async function addSitting(
  { db, tenant, nowMs }: CallContext,
  memberId: string,
  isDue: boolean,
): Promise<void> {
  const startedAtMs = nowMs - SITTING_MINUTES * 60_000;
  const checkedAtMs = isDue ? startedAtMs : nowMs;
  await db
    .insert(sittings)
    .values({ tenantId: tenant.id, memberId, startedAtMs, lastAtMs: nowMs, checkedAtMs });
}

/** Writes the records that lead to each barrier, so that the real rules raise it and the real steps lift it. */
export const raiseBarriers: SandboxMemberHook = async (tx, { id }, { facts = [], marketing }) => {
  const [isOutOfTime, isDue] = [facts.includes('timeLimitReached'), facts.includes('realityCheckDue')];
  await changeSafeguards(tx, id, {
    ...registerAnswerFor(tx, facts),
    marketing: facts.includes('noMarketing') ? false : marketing,
    realityMinutes: isDue ? SITTING_MINUTES : null,
  });
  const needsLimits = await admit(tx, id, facts);
  await setFirstLimits(tx, id, {
    ...(needsLimits && { lossLimit: '1000', timeLimit: '240' }),
    ...(isOutOfTime && { timeLimit: String(SITTING_MINUTES) }),
  });
  // A limit of nothing is used up without any history.
  const usedUp = kindsUsedUp(facts).map((kind) => ({
    tenantId: tx.tenant.id,
    memberId: id,
    kind,
    period: 'week' as const,
    most: 0n,
  }));
  if (usedUp.length > 0) await tx.db.insert(playerLimits).values(usedUp);
  if (isOutOfTime || isDue) await addSitting(tx, id, isDue);
  const kind = kindAmong(RESTRICTION_FACTS, facts);
  if (kind && kind !== 'register') await startExclusion(tx, id, { ...LENGTHS[kind], kind });
};
