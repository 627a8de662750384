import { and, count, desc, gt, gte, inArray, isNotNull, isNull, or, type SQL, sql } from 'drizzle-orm';
import { credit, post } from '@/server/ledger/post';
import { type BrandContext, type CallContext, callerId, inTransaction } from '@/server/platform/context';
import { dateText, timestampFields } from '@/server/platform/date-text';
import { found, rowsOf, sumOf } from '@/server/platform/db/rows';
import { activity } from '@/server/platform/db/tables';
import { major, majorFromSubMinor, moneyText } from '@/server/platform/http/amounts';
import type { Handlers } from '@/server/platform/http/feature';
import { idempotently } from '@/server/platform/http/idempotency';
import { paged } from '@/server/platform/http/paging';
import { Refusal } from '@/server/platform/http/refusal';
import { wordingFor } from '@/server/platform/wording';
import type { Bonus, Prize } from '@/shared/features/promotions/endpoints/rewards';
import { subMinorPerMinor } from '@/shared/money/sub-minor';
import { lockAccount, lockEarnings } from './accounts';
import { addPoints } from './points';
import { type AgreedTerms, type Claim, claims } from './tables';

const DAY_MS = 86_400_000;

const OPEN: Claim['status'][] = ['joined', 'process', 'applying'];

/** A bonus is outside the wallet until it has been wagered, so it never ties up the member's own money. */
export function wageringOf(
  { tenant, nowMs }: BrandContext,
  amountMinor: bigint,
  { wagering, validDays }: AgreedTerms,
): Pick<Claim, 'status' | 'amountMinor' | 'requiredSubMinor' | 'startedAtMs' | 'expiresAtMs'> {
  const requiredSubMinor = amountMinor * subMinorPerMinor(tenant.currency.decimals) * BigInt(wagering);
  return {
    status: 'process',
    amountMinor,
    requiredSubMinor,
    startedAtMs: nowMs,
    expiresAtMs: nowMs + validDays * DAY_MS,
  };
}

function isWagered({ status, wageredSubMinor, requiredSubMinor }: Claim): boolean {
  return status === 'process' && wageredSubMinor >= requiredSubMinor;
}

/** A bonus that was wagered in time never expires. */
export function isUnderWay(claim: Claim, nowMs: number): boolean {
  return OPEN.includes(claim.status) && (isWagered(claim) || nowMs < (claim.expiresAtMs ?? Infinity));
}

/** As `isUnderWay`, for a query. */
function underWay(nowMs: number): SQL {
  const wagered = and(isNotNull(claims.startedAtMs), gte(claims.wageredSubMinor, claims.requiredSubMinor));
  return sql`${and(inArray(claims.status, OPEN), or(wagered, isNull(claims.expiresAtMs), gt(claims.expiresAtMs, nowMs)))}`;
}

function prizeOf(context: BrandContext, { amountMinor, points }: Claim): Prize {
  return { amount: amountMinor > 0n ? major(context, amountMinor) : undefined, points: points || undefined };
}

function bonusStateOf(context: CallContext, claim: Claim): Pick<Bonus, 'state' | 'note' | 'progress'> {
  const { status, terms, wageredSubMinor, requiredSubMinor, expiresAtMs } = claim;
  const t = wordingFor(context.tenant, context.language);
  if (status === 'givenUp') return { state: 'close', note: t('reward.givenUp') };
  if (OPEN.includes(status) && !isUnderWay(claim, context.nowMs))
    return { state: 'close', note: t('reward.expired') };
  if (status === 'joined')
    return {
      state: status,
      note: t('reward.depositNext', { 0: moneyText(context, terms?.minDeposit ?? '0') }),
    };
  if (status !== 'process') return { state: status, note: claim.reason ?? undefined };
  if (isWagered(claim)) return { state: 'claim' };
  return {
    state: status,
    progress: {
      of: 'validBet',
      done: majorFromSubMinor(context, wageredSubMinor),
      needed: majorFromSubMinor(context, requiredSubMinor),
    },
    note: t('reward.lockedUntil', { 0: dateText(expiresAtMs ?? 0, context) }),
  };
}

export function describeBonus(context: CallContext, claim: Claim): Bonus {
  const { id, kind, title } = claim;
  return {
    id,
    kind,
    title,
    prize: prizeOf(context, claim),
    ...bonusStateOf(context, claim),
    ...timestampFields(claim.createdAtMs, context),
  };
}

export async function changeClaim(tx: BrandContext, { id }: Claim, changes: Partial<Claim>): Promise<Claim> {
  return found(
    await tx.db
      .update(claims)
      .set(changes)
      .where(rowsOf(claims, tx, { id }))
      .returning(),
  );
}

export async function readClaim(
  context: BrandContext,
  which: { id: string; memberId?: string },
): Promise<Claim> {
  return found(
    await context.db
      .select()
      .from(claims)
      .where(rowsOf(claims, context, which)),
  );
}

/** Posts what a claim has just been marked as paid. The ledger takes each claim's id once. */
export async function payClaim(tx: BrandContext, claim: Claim): Promise<Prize> {
  const { id: reference, memberId, kind, title, amountMinor, points } = claim;
  const purpose = kind === 'rebate' ? 'rebate' : 'bonus';
  if (amountMinor > 0n)
    await post(tx, { purpose, reference, note: title, legs: credit(memberId, amountMinor, 'rewards') });
  if (points > 0) await addPoints(tx, { memberId, reason: 'reward', reference, points, detail: title });
  return prizeOf(tx, claim);
}

/** The account must be locked. */
export async function releaseBonus(tx: CallContext, id: string): Promise<Prize> {
  const claim = await readClaim(tx, { id, memberId: callerId(tx) });
  if (!isWagered(claim)) throw new Refusal(409, 'nothing_to_claim');
  return payClaim(tx, await changeClaim(tx, claim, { status: 'claimed', paidAtMs: tx.nowMs }));
}

/** Before its deposit nothing has been given, so the member may join again. The account must be locked. */
async function leave(tx: BrandContext, { id, memberId }: Claim): Promise<void> {
  // A deposit that is still in the activity queue may be about to start the bonus.
  if (await tx.db.$count(activity, and(rowsOf(activity, tx, { memberId }), gt(activity.depositSubMinor, 0n))))
    throw new Refusal(429, 'rewards_updating');
  await tx.db.delete(claims).where(rowsOf(claims, tx, { id }));
}

export const bonusHandlers = {
  async bonuses(paging, context) {
    const { db, nowMs } = context;
    const own = rowsOf(claims, context, { memberId: callerId(context) });
    const sums = found(
      await db
        .select({
          total: count(),
          locked: sumOf(claims.amountMinor, and(underWay(nowMs), isNotNull(claims.startedAtMs))),
          paid: sumOf(claims.amountMinor, isNotNull(claims.paidAtMs)),
        })
        .from(claims)
        .where(own),
    );
    const { offset, limit, ...page } = paged(paging, sums.total);
    const rows = await db
      .select()
      .from(claims)
      .where(own)
      .orderBy(desc(underWay(nowMs)), desc(claims.position))
      .offset(offset)
      .limit(limit);
    return {
      ...page,
      content: rows.map((row) => describeBonus(context, row)),
      locked: major(context, sums.locked),
      paid: major(context, sums.paid),
    };
  },

  claimBonus: ({ id }, context) =>
    idempotently(context, 'claimBonus', { id }, async (tx) => {
      await lockEarnings(tx, callerId(tx));
      return releaseBonus(tx, id);
    }),

  leaveOffer: ({ id }, context) =>
    inTransaction(context, async (tx) => {
      const { memberId } = await lockAccount(tx, callerId(tx));
      const [claim] = await tx.db
        .select()
        .from(claims)
        .where(rowsOf(claims, tx, { id, memberId }));
      // Leaving deletes it, so this may be a repeat.
      if (!claim) return {};
      if (claim.status !== 'joined') throw new Refusal(409, 'offer_changed');
      await leave(tx, claim);
      return {};
    }),

  giveUpBonus: ({ id }, context) =>
    inTransaction(context, async (tx) => {
      const { memberId } = await lockAccount(tx, callerId(tx));
      const claim = await readClaim(tx, { id, memberId });
      if (isWagered(claim)) throw new Refusal(409, 'offer_changed');
      if (claim.status === 'joined') await leave(tx, claim);
      else if (claim.status === 'process') await changeClaim(tx, claim, { status: 'givenUp' });
      else if (claim.status !== 'givenUp') throw new Refusal(409, 'offer_closed');
      return {};
    }),
} satisfies Partial<Handlers>;
