import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { type CallContext, callerId } from '@/server/platform/context';
import { found, rowsOf } from '@/server/platform/db/rows';
import { major, readMinor } from '@/server/platform/http/amounts';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { tellMembers } from '@/server/platform/live/notices';
import type { Input } from '@/shared/api/endpoints';
import { toAsciiDigits } from '@/shared/digits';
import { PERIOD_MINUTES } from '@/shared/features/protection/kinds';
import { MAX_AMOUNT_MINOR } from '@/shared/money/amount';
import { subMinorPerMinor } from '@/shared/money/sub-minor';
import { hasDuty, REQUIRED_LIMITS } from './barriers';
import { ownChange } from './own-change';
import { provenAccountIds } from './persons';
import { readStanding } from './standing';
import { type LimitRow, playerLimits } from './tables';

type Which = Input<'removeLimit'>;

const COOLING_MS = 24 * 3_600_000;

const NOTHING_PENDING = { wanted: null, confirmableAtMs: null };

/** The rows of the caller's proven accounts count as one limit, and change together. */
async function ownLimit(tx: CallContext, { kind, period }: Which): Promise<SQL | undefined> {
  const own = inArray(playerLimits.memberId, await provenAccountIds(tx, callerId(tx)));
  return and(rowsOf(playerLimits, tx), own, eq(playerLimits.kind, kind), eq(playerLimits.period, period));
}

/** The tightest comes first. */
async function readLimit(tx: CallContext, which: Which): Promise<LimitRow[]> {
  return tx.db
    .select()
    .from(playerLimits)
    .where(await ownLimit(tx, which))
    .orderBy(playerLimits.most, playerLimits.memberId)
    .for('update');
}

async function changeLimit(tx: CallContext, which: Which, changes: Partial<LimitRow>): Promise<void> {
  await tx.db
    .update(playerLimits)
    .set(changes)
    .where(await ownLimit(tx, which));
}

function readMost(context: CallContext, { kind, period, amount }: Input<'setLimit'>): bigint {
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

/** Asking for the same again keeps its clock. Anything else starts the wait afresh. */
async function askToLoosen(tx: CallContext, row: LimitRow, wanted: bigint | null): Promise<void> {
  if (row.confirmableAtMs === null || row.wanted !== wanted)
    await changeLimit(tx, row, { wanted, confirmableAtMs: tx.nowMs + COOLING_MS });
}

async function refuseIfLastRequired(tx: CallContext, { kind, period, memberId }: LimitRow): Promise<void> {
  if (!hasDuty(tx, 'limitsAtRegistration') || !REQUIRED_LIMITS.some((required) => required === kind)) return;
  const { limits } = await readStanding(tx, memberId);
  if (!limits.some((limit) => limit.kind === kind && limit.period !== period))
    throw new Refusal(409, 'limit_required');
}

export const limitHandlers = {
  setLimit: (input, context) =>
    ownChange(context, async (tx, { tenantId, memberId }) => {
      const [most, [row]] = [readMost(tx, input), await readLimit(tx, input)];
      if (!row)
        await tx.db
          .insert(playerLimits)
          .values({ tenantId, memberId, kind: input.kind, period: input.period, most });
      else if (most <= row.most) await changeLimit(tx, row, { most, ...NOTHING_PENDING });
      else await askToLoosen(tx, row, most);
      // An unpaid deposit may no longer fit.
      await tellMembers(tx, (await readStanding(tx, memberId)).accountIds, 'wallet');
      return { promptAnswered: true };
    }),

  removeLimit: (which, context) =>
    ownChange(context, async (tx) => {
      const row = found(await readLimit(tx, which));
      await refuseIfLastRequired(tx, row);
      await askToLoosen(tx, row, null);
    }),

  decideLimit: ({ decision, ...which }, context) =>
    ownChange(context, async (tx) => {
      const row = found(await readLimit(tx, which));
      if (decision === 'cancel') return changeLimit(tx, row, NOTHING_PENDING);
      if (row.confirmableAtMs === null || tx.nowMs < row.confirmableAtMs)
        throw new Refusal(409, 'limit_not_ready');
      if (row.wanted !== null) return changeLimit(tx, row, { most: row.wanted, ...NOTHING_PENDING });
      await refuseIfLastRequired(tx, row);
      await tx.db.delete(playerLimits).where(await ownLimit(tx, row));
    }),

  declineLimit: (_input, context) => ownChange(context, () => ({ promptAnswered: true })),
} satisfies Partial<Handlers>;
