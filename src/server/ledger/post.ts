import { and, eq, inArray, sql } from 'drizzle-orm';
import { type Purpose, PURPOSES } from '../../shared/money/purposes';
import type { BrandContext } from '../platform/http/feature';
import { Refusal } from '../platform/http/refusal';
import { tellMembers } from '../platform/live/notices';
import { holdToBooks } from './books';
import { entries, type HouseAccount, type Pocket, transfers, type Wallet, wallets } from './tables';

interface MemberLeg {
  memberId: string;
  account: Pocket;
  amountMinor: bigint;
}

export type Leg = MemberLeg | { account: HouseAccount; amountMinor: bigint; memberId?: undefined };

export interface Posting {
  purpose: Purpose;
  reference: string;
  /** Shown to the member. */
  note?: string;
  /** They sum to zero. A leg of zero, such as a fee that is not charged, is dropped. */
  legs: readonly Leg[];
}

const COLUMNS = { available: 'availableMinor', held: 'heldMinor' } as const;

/** In sorted order, so that two postings between the same members cannot deadlock. */
async function lockWallets({ db, tenant, nowMs }: BrandContext, memberIds: string[]): Promise<Wallet[]> {
  const empty = { tenantId: tenant.id, availableMinor: 0n, heldMinor: 0n, postedAtMs: nowMs };
  // An update on conflict takes the lock, and returns the row as its last holder left it.
  return db
    .insert(wallets)
    .values(memberIds.toSorted().map((memberId) => ({ ...empty, memberId })))
    .onConflictDoUpdate({
      target: [wallets.tenantId, wallets.memberId],
      set: { postedAtMs: sql`${wallets.postedAtMs}` },
    })
    .returning();
}

/** The one check on every change to a member's money. It runs under that member's lock. */
function guard(leg: MemberLeg, balanceMinor: bigint): void {
  if (leg.amountMinor < 0n && balanceMinor < 0n)
    throw new Refusal(400, 'insufficient_balance').about('amount');
}

/** The only way that money moves. `tx` must be a transaction, which a refusal from here has to roll back. */
export async function post(
  tx: BrandContext,
  { purpose, reference, note, legs: given }: Posting,
): Promise<string> {
  const { db, tenant } = tx;
  const legs = given.filter(({ amountMinor }) => amountMinor !== 0n);
  if (legs.length === 0 || legs.reduce((sum, { amountMinor }) => sum + amountMinor, 0n) !== 0n)
    throw new Error(`The ${purpose} posting for ${reference} does not balance`);
  await holdToBooks(tx);

  const memberIds = [...new Set(legs.flatMap(({ memberId }) => memberId ?? []))];
  const locked = await lockWallets(tx, memberIds);
  // Nodes' clocks differ, and a member's history must be in the order that its balances were reached.
  const postedAtMs = Math.max(tx.nowMs, ...locked.map((wallet) => wallet.postedAtMs));
  const rows = legs.map((leg) => {
    const wallet = locked.find(({ memberId }) => memberId === leg.memberId);
    if (!wallet || leg.memberId === undefined) return leg;
    const balanceMinor = (wallet[COLUMNS[leg.account]] += leg.amountMinor);
    guard(leg, balanceMinor);
    return { ...leg, balanceMinor, counterpartyId: memberIds.find((id) => id !== leg.memberId) };
  });

  const transferId = crypto.randomUUID();
  await db.insert(transfers).values({ tenantId: tenant.id, id: transferId, purpose, reference, note });
  await db
    .insert(entries)
    .values(
      rows.map((row) => ({ ...row, tenantId: tenant.id, transferId, kind: PURPOSES[purpose], postedAtMs })),
    );
  for (const { memberId, availableMinor, heldMinor } of locked)
    await db
      .update(wallets)
      .set({ availableMinor, heldMinor, postedAtMs })
      .where(walletsOf(tx, [memberId]));
  await tellMembers(tx, memberIds, 'wallet');
  return transferId;
}

export function walletsOf(
  { tenant }: Pick<BrandContext, 'tenant'>,
  memberIds: string[],
): ReturnType<typeof and> {
  return and(eq(wallets.tenantId, tenant.id), inArray(wallets.memberId, memberIds));
}

/** The two legs that give a member money from a house account, or with a negative amount take it there. */
export function credit(memberId: string, amountMinor: bigint, from: HouseAccount): Leg[] {
  return [
    { memberId, account: 'available', amountMinor },
    { account: from, amountMinor: -amountMinor },
  ];
}
