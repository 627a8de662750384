import type { CallContext } from '@/server/platform/context';
import type { SandboxMemberHook } from '@/server/platform/http/feature';
import { identityStatusOf, limitsReached, RESTRICTION_FACTS } from '@/shared/features/protection/barriers';
import type { ExclusionKind } from '@/shared/features/protection/kinds';
import { kindAmong, type MemberFact } from '@/shared/tenant/member-facts';
import { jurisdictionRequires } from './barriers';
import { startExclusion, type Terms } from './exclusions';
import { updateProtectionRecord, setFirstLimits } from './records';
import { readProtectionState } from './state';
import { playerLimits, type ProtectionRecord, playSessions } from './tables';

const PLAY_SESSION_MINUTES = 30;
const DAY_MS = 86_400_000;

const LENGTHS: Record<ExclusionKind, Partial<Terms>> = {
  timeOut: { days: 7 },
  selfExclusion: { months: 6 },
  imposed: { indefinite: true },
  closure: {},
};

function registerAnswerFor({ nowMs }: CallContext, facts: readonly MemberFact[]): Partial<ProtectionRecord> {
  if (facts.includes('onExclusionRegister')) return { registerAnswer: 'listed', registerAskedAtMs: nowMs };
  // Dated in the future, or the register would be asked again in a minute, and the sandbox's would answer.
  return facts.includes('registerUnanswered') ? { registerAskedAtMs: nowMs + DAY_MS } : {};
}

/** Makes an ordinary account pass each check that it is not meant to fail. Resolves to whether it needs limits for that. */
async function passOtherChecks(
  tx: CallContext,
  memberId: string,
  facts: readonly MemberFact[],
): Promise<boolean> {
  if ((await readProtectionState(tx, memberId)).isSandboxAccount) return false;
  const identity = identityStatusOf(facts);
  await updateProtectionRecord(tx, memberId, {
    identity,
    identitySentAtMs: identity === 'none' ? null : tx.nowMs,
    promptAnswered: !facts.includes('depositPromptDue') && !facts.includes('stakePromptDue'),
  });
  return jurisdictionRequires(tx, 'limitsAtRegistration') && !facts.includes('limitsMissing');
}

/** Half an hour's play that has just ended. */
async function addPlaySession(
  { db, tenant, nowMs }: CallContext,
  memberId: string,
  isDue: boolean,
): Promise<void> {
  const startedAtMs = nowMs - PLAY_SESSION_MINUTES * 60_000;
  const checkedAtMs = isDue ? startedAtMs : nowMs;
  await db
    .insert(playSessions)
    .values({ tenantId: tenant.id, memberId, startedAtMs, lastAtMs: nowMs, checkedAtMs });
}

/** Writes the records that lead to each barrier, so that the real rules raise it and the real steps lift it. */
export const applySandboxFacts: SandboxMemberHook = async (tx, { id }, { facts = [], marketing }) => {
  const [isOutOfTime, isDue] = [facts.includes('timeLimitReached'), facts.includes('realityCheckDue')];
  await updateProtectionRecord(tx, id, {
    ...registerAnswerFor(tx, facts),
    marketing: facts.includes('noMarketing') ? false : marketing,
    realityMinutes: isDue ? PLAY_SESSION_MINUTES : null,
  });
  const needsLimits = await passOtherChecks(tx, id, facts);
  await setFirstLimits(tx, id, {
    ...(needsLimits && { lossLimit: '1000', timeLimit: '240' }),
    ...(isOutOfTime && { timeLimit: String(PLAY_SESSION_MINUTES) }),
  });
  // A limit of nothing is used up without any history.
  const reached = limitsReached(facts).map((kind) => ({
    tenantId: tx.tenant.id,
    memberId: id,
    kind,
    period: 'week' as const,
    maximum: 0n,
  }));
  if (reached.length > 0) await tx.db.insert(playerLimits).values(reached);
  if (isOutOfTime || isDue) await addPlaySession(tx, id, isDue);
  const kind = kindAmong(RESTRICTION_FACTS, facts);
  if (kind && kind !== 'register') await startExclusion(tx, id, { ...LENGTHS[kind], kind });
};
