import { and, inArray } from 'drizzle-orm';
import type { CallContext } from '@/server/platform/context';
import { dateText } from '@/server/platform/date-text';
import { rowsOf } from '@/server/platform/db/rows';
import { subMinorMajor } from '@/server/platform/http/amounts';
import { barriersOf } from '@/shared/features/protection/barriers';
import type * as Api from '@/shared/features/protection/endpoints/member';
import { LIMIT_KINDS, LIMIT_PERIODS } from '@/shared/features/protection/kinds';
import { protectionFactsOf } from './facts';
import { provenAccountIds } from './persons';
import type { Restriction } from './restriction';
import { isRealityCheckDue, PAUSE_MS, realityCheckAtMs } from './sittings';
import { readStanding, type Standing } from './standing';
import { type LimitRow, playerLimits } from './tables';
import { netResultSince, usedOf } from './usage';

const MINUTE_MS = 60_000;

const atLeastZero = (value: bigint): bigint => (value < 0n ? 0n : value);

export function describeRestriction(context: CallContext, { kind, endsAtMs }: Restriction): Api.Restriction {
  return endsAtMs === null
    ? { kind }
    : { kind, endsAt: new Date(endsAtMs).toISOString(), endDateStr: dateText(endsAtMs, context) };
}

async function describeLimit(context: CallContext, accountIds: string[], row: LimitRow): Promise<Api.Limit> {
  const { kind, period, most, wanted, confirmableAtMs } = row;
  const shown = (value: bigint): string => (kind === 'time' ? String(value) : subMinorMajor(context, value));
  const used = await usedOf(context, accountIds, row);
  return {
    kind,
    period,
    amount: shown(most),
    used: shown(atLeastZero(used)),
    left: shown(atLeastZero(most - used)),
    ...(confirmableAtMs !== null && {
      pending: {
        amount: wanted === null ? undefined : shown(wanted),
        confirmableAt: new Date(confirmableAtMs).toISOString(),
        dateStr: dateText(confirmableAtMs, context),
        confirmable: confirmableAtMs <= context.nowMs,
      },
    }),
  };
}

/** The tightest of each kind and period. Staff see those of all the person's accounts, and a member of the proven ones. */
async function describeLimits(context: CallContext, standing: Standing): Promise<Api.Limit[]> {
  const seesAll = context.staff !== undefined || standing.accountIds.length === 1;
  const accountIds = seesAll ? standing.accountIds : await provenAccountIds(context, standing.memberId);
  const { kind, period, most, memberId } = playerLimits;
  const rows = await context.db
    .selectDistinctOn([kind, period])
    .from(playerLimits)
    .where(and(rowsOf(playerLimits, context), inArray(memberId, accountIds)))
    .orderBy(kind, period, most, memberId);
  const place = (row: LimitRow): number =>
    LIMIT_KINDS.indexOf(row.kind) * 10 + LIMIT_PERIODS.indexOf(row.period);
  const limits = [];
  for (const row of rows.sort((a, b) => place(a) - place(b)))
    limits.push(await describeLimit(context, accountIds, row));
  return limits;
}

async function dueCheck(
  context: CallContext,
  standing: Standing,
): Promise<Api.Protection['realityCheck']['due']> {
  const { sitting, memberId } = standing;
  if (!sitting || !isRealityCheckDue(standing, context.nowMs)) return undefined;
  const untilMs = Math.max(sitting.lastAtMs, realityCheckAtMs(standing));
  return {
    minutesPlayed: Math.floor((untilMs - sitting.startedAtMs) / MINUTE_MS),
    netResult: subMinorMajor(
      context,
      await netResultSince(context, await provenAccountIds(context, memberId), sitting.startedAtMs),
    ),
  };
}

/** During a sitting it is a minute at most, so that a game closes soon after a limit, or a sister brand's exclusion. */
function lookAgainInMs({ nowMs }: CallContext, standing: Standing, isWaiting: boolean): number | undefined {
  const isPlaying = standing.sitting !== null && nowMs - standing.sitting.lastAtMs <= PAUSE_MS;
  if (!isPlaying && !isWaiting) return undefined;
  const untilCheckMs = realityCheckAtMs(standing) - nowMs;
  return untilCheckMs > 0 ? Math.min(untilCheckMs, MINUTE_MS) : MINUTE_MS;
}

export async function describeProtection(context: CallContext, memberId: string): Promise<Api.Protection> {
  const standing = await readStanding(context, memberId);
  const keptSubMinor = standing.withdrawOnlySubMinor;
  const limits = await describeLimits(context, standing);
  const facts = await protectionFactsOf(context, standing, limits);
  const barriers = barriersOf(facts);
  return {
    restriction: standing.restriction ? describeRestriction(context, standing.restriction) : undefined,
    barriers,
    facts,
    limits,
    withdrawOnly: keptSubMinor > 0n ? subMinorMajor(context, keptSubMinor) : undefined,
    realityCheck: { minutes: standing.realityMinutes ?? undefined, due: await dueCheck(context, standing) },
    identity: { status: standing.identity, reason: standing.identityReason ?? undefined },
    marketing: standing.marketing,
    lookAgainInMs: lookAgainInMs(
      context,
      standing,
      barriers.launch === 'register' || barriers.launch === 'time',
    ),
  };
}
