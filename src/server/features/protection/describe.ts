import { and, inArray } from 'drizzle-orm';
import type { CallContext } from '@/server/platform/context';
import { dateText } from '@/server/platform/date-text';
import { rowsOf } from '@/server/platform/db/rows';
import { majorFromSubMinor } from '@/server/platform/http/amounts';
import { barriersOf } from '@/shared/features/protection/barriers';
import type * as Api from '@/shared/features/protection/endpoints/member';
import { LIMIT_KINDS, LIMIT_PERIODS } from '@/shared/features/protection/kinds';
import { protectionFactsOf, type ShownLimits } from './facts';
import { verifiedAccountIds } from './persons';
import { isRealityCheckDue, PAUSE_MS, realityCheckAtMs } from './play-sessions';
import type { Restriction } from './restriction';
import { readProtectionState, type ProtectionState } from './state';
import { type LimitRow, playerLimits } from './tables';
import { netResultSince, limitUsage } from './usage';

const MINUTE_MS = 60_000;

const atLeastZero = (value: bigint): bigint => (value < 0n ? 0n : value);

export function describeRestriction(context: CallContext, { kind, endsAtMs }: Restriction): Api.Restriction {
  return endsAtMs === null
    ? { kind }
    : { kind, endsAt: new Date(endsAtMs).toISOString(), endDateStr: dateText(endsAtMs, context) };
}

async function describeLimit(context: CallContext, accountIds: string[], row: LimitRow): Promise<Api.Limit> {
  const { kind, period, maximum, requestedMaximum, confirmableAtMs } = row;
  const shown = (value: bigint): string =>
    kind === 'time' ? String(value) : majorFromSubMinor(context, value);
  const used = await limitUsage(context, accountIds, row);
  return {
    kind,
    period,
    amount: shown(maximum),
    used: shown(atLeastZero(used)),
    left: shown(atLeastZero(maximum - used)),
    ...(confirmableAtMs !== null && {
      pending: {
        amount: requestedMaximum === null ? undefined : shown(requestedMaximum),
        confirmableAt: new Date(confirmableAtMs).toISOString(),
        dateStr: dateText(confirmableAtMs, context),
        confirmable: confirmableAtMs <= context.nowMs,
      },
    }),
  };
}

/** The tightest of each kind and period. Staff see all the person's accounts, and a member only `verifiedAccountIds`. */
async function describeLimits(context: CallContext, state: ProtectionState): Promise<ShownLimits> {
  const seesAll = context.staff !== undefined || state.accountIds.length === 1;
  const accountIds = seesAll ? state.accountIds : await verifiedAccountIds(context, state.memberId);
  const { kind, period, maximum, memberId } = playerLimits;
  const rows = await context.db
    .selectDistinctOn([kind, period])
    .from(playerLimits)
    .where(and(rowsOf(playerLimits, context), inArray(memberId, accountIds)))
    .orderBy(kind, period, maximum, memberId);
  const rank = (row: LimitRow): number =>
    LIMIT_KINDS.indexOf(row.kind) * 10 + LIMIT_PERIODS.indexOf(row.period);
  const limits = [];
  for (const row of rows.sort((a, b) => rank(a) - rank(b)))
    limits.push(await describeLimit(context, accountIds, row));
  return { limits, coverAllAccounts: accountIds.length === state.accountIds.length };
}

async function dueCheck(
  context: CallContext,
  state: ProtectionState,
): Promise<Api.Protection['realityCheck']['due']> {
  const { playSession, memberId } = state;
  if (!playSession || !isRealityCheckDue(state, context.nowMs)) return undefined;
  const untilMs = Math.max(playSession.lastAtMs, realityCheckAtMs(state));
  return {
    minutesPlayed: Math.floor((untilMs - playSession.startedAtMs) / MINUTE_MS),
    netResult: majorFromSubMinor(
      context,
      await netResultSince(context, await verifiedAccountIds(context, memberId), playSession.startedAtMs),
    ),
  };
}

/** When the page should ask again. During play that is within a minute, so that a game closes soon after a limit or an exclusion. */
function lookAgainInMs(
  { nowMs }: CallContext,
  state: ProtectionState,
  isWaiting: boolean,
): number | undefined {
  const isPlaying = state.playSession !== null && nowMs - state.playSession.lastAtMs <= PAUSE_MS;
  if (!isPlaying && !isWaiting) return undefined;
  const untilCheckMs = realityCheckAtMs(state) - nowMs;
  return untilCheckMs > 0 ? Math.min(untilCheckMs, MINUTE_MS) : MINUTE_MS;
}

export async function describeProtection(context: CallContext, memberId: string): Promise<Api.Protection> {
  const state = await readProtectionState(context, memberId);
  const { withdrawOnlySubMinor } = state;
  const shown = await describeLimits(context, state);
  const facts = await protectionFactsOf(context, state, shown);
  const barriers = barriersOf(facts);
  return {
    restriction: state.restriction ? describeRestriction(context, state.restriction) : undefined,
    barriers,
    facts,
    limits: shown.limits,
    withdrawOnly: withdrawOnlySubMinor > 0n ? majorFromSubMinor(context, withdrawOnlySubMinor) : undefined,
    realityCheck: { minutes: state.realityMinutes ?? undefined, due: await dueCheck(context, state) },
    identity: { status: state.identity, reason: state.identityReason ?? undefined },
    marketing: state.marketing,
    lookAgainInMs: lookAgainInMs(
      context,
      state,
      barriers.launch === 'register' || barriers.launch === 'time',
    ),
  };
}
