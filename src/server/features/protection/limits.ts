import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { type CallContext, callerId } from '@/server/platform/context';
import { found, rowsOf } from '@/server/platform/db/rows';
import { major, readMinor } from '@/server/platform/http/amounts';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { notifyMembers } from '@/server/platform/live/notices';
import type { Input } from '@/shared/api/endpoints';
import { toAsciiDigits } from '@/shared/digits';
import { PERIOD_MINUTES } from '@/shared/features/protection/kinds';
import { MAX_AMOUNT_MINOR } from '@/shared/money/amount';
import { subMinorPerMinor } from '@/shared/money/sub-minor';
import { jurisdictionRequires, REQUIRED_LIMITS } from './barriers';
import { changeOwnProtection } from './change-own-protection';
import { verifiedAccountIds } from './persons';
import { readProtectionState } from './state';
import { type LimitRow, playerLimits } from './tables';

type LimitKey = Input<'removeLimit'>;

const COOLING_OFF_MS = 24 * 3_600_000;

const NOTHING_PENDING = { requestedMaximum: null, confirmableAtMs: null };

/** The rows of the caller's `verifiedAccountIds` count as one limit, and change together. */
async function ownLimit(tx: CallContext, { kind, period }: LimitKey): Promise<SQL | undefined> {
  const own = inArray(playerLimits.memberId, await verifiedAccountIds(tx, callerId(tx)));
  return and(rowsOf(playerLimits, tx), own, eq(playerLimits.kind, kind), eq(playerLimits.period, period));
}

/** The tightest comes first. */
async function readLimit(tx: CallContext, which: LimitKey): Promise<LimitRow[]> {
  return tx.db
    .select()
    .from(playerLimits)
    .where(await ownLimit(tx, which))
    .orderBy(playerLimits.maximum, playerLimits.memberId)
    .for('update');
}

async function changeLimit(tx: CallContext, which: LimitKey, changes: Partial<LimitRow>): Promise<void> {
  await tx.db
    .update(playerLimits)
    .set(changes)
    .where(await ownLimit(tx, which));
}

function readMaximum(context: CallContext, { kind, period, amount }: Input<'setLimit'>): bigint {
  if (kind === 'time') {
    const minutes = toAsciiDigits(amount).trim();
    if (/^\d+$/.test(minutes) && Number(minutes) <= PERIOD_MINUTES[period]) return BigInt(minutes);
    throw new Refusal(400, 'whole_minutes', { 0: PERIOD_MINUTES[period] }).about('amount');
  }
  const minor = readMinor(context, 'amount', amount);
  if (minor > MAX_AMOUNT_MINOR)
    throw new Refusal(400, 'invalid_field', {
      0: 'amount',
      1: `must be at most ${major(context, MAX_AMOUNT_MINOR)}`,
    });
  return minor * subMinorPerMinor(context.tenant.currency.decimals);
}

/** Null asks for a removal. Repeating a request keeps its cooling-off period, and any other request restarts it. */
async function requestIncrease(
  tx: CallContext,
  row: LimitRow,
  requestedMaximum: bigint | null,
): Promise<void> {
  if (row.confirmableAtMs === null || row.requestedMaximum !== requestedMaximum)
    await changeLimit(tx, row, { requestedMaximum, confirmableAtMs: tx.nowMs + COOLING_OFF_MS });
}

async function refuseIfLastRequired(tx: CallContext, { kind, period, memberId }: LimitRow): Promise<void> {
  if (
    !jurisdictionRequires(tx, 'limitsAtRegistration') ||
    !REQUIRED_LIMITS.some((required) => required === kind)
  )
    return;
  const { limits } = await readProtectionState(tx, memberId);
  if (!limits.some((limit) => limit.kind === kind && limit.period !== period))
    throw new Refusal(409, 'limit_required');
}

export const limitHandlers = {
  setLimit: (input, context) =>
    changeOwnProtection(context, async (tx, { tenantId, memberId }) => {
      const [maximum, [row]] = [readMaximum(tx, input), await readLimit(tx, input)];
      if (!row)
        await tx.db
          .insert(playerLimits)
          .values({ tenantId, memberId, kind: input.kind, period: input.period, maximum });
      else if (maximum <= row.maximum) await changeLimit(tx, row, { maximum, ...NOTHING_PENDING });
      else await requestIncrease(tx, row, maximum);
      // An unpaid deposit may no longer fit.
      await notifyMembers(tx, (await readProtectionState(tx, memberId)).accountIds, 'wallet');
      return { promptAnswered: true };
    }),

  removeLimit: (which, context) =>
    changeOwnProtection(context, async (tx) => {
      const row = found(await readLimit(tx, which));
      await refuseIfLastRequired(tx, row);
      await requestIncrease(tx, row, null);
    }),

  decideLimit: ({ decision, ...which }, context) =>
    changeOwnProtection(context, async (tx) => {
      const row = found(await readLimit(tx, which));
      if (decision === 'cancel') return changeLimit(tx, row, NOTHING_PENDING);
      if (row.confirmableAtMs === null || tx.nowMs < row.confirmableAtMs)
        throw new Refusal(409, 'limit_not_ready');
      if (row.requestedMaximum !== null)
        return changeLimit(tx, row, { maximum: row.requestedMaximum, ...NOTHING_PENDING });
      await refuseIfLastRequired(tx, row);
      await tx.db.delete(playerLimits).where(await ownLimit(tx, row));
    }),

  declineLimit: (_input, context) => changeOwnProtection(context, () => ({ promptAnswered: true })),
} satisfies Partial<Handlers>;
