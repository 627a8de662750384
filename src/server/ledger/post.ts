import { recordActivity } from '@/server/platform/activity';
import type { BrandContext } from '@/server/platform/context';
import { found } from '@/server/platform/db/rows';
import { Refusal } from '@/server/platform/http/refusal';
import { notifyMembers } from '@/server/platform/live/notices';
import type { Cause, ExactPosting, HouseAccount, Leg, Posting } from '@/shared/money/posting';
import { subMinorPerMinor } from '@/shared/money/sub-minor';
import { activityOf } from './activity';
import type { Wallet } from './tables';
import { availableSubMinorOf, lockWallets } from './wallets';
import { type NewTransfer, writePostings } from './write';

/** By member id. A house account's leg has no member id, and so finds no wallet. */
type LockedWallets = ReadonlyMap<string | undefined, Wallet>;

const BALANCE_OF = { available: 'availableMinor', held: 'heldMinor' } as const;

/** Shows each member's move to every feature's guard. A guard refuses by throwing. */
async function runGuards(tx: BrandContext, posting: ExactPosting, wallets: LockedWallets): Promise<void> {
  const { guards } = tx.ledgerHooks;
  if (guards.length === 0) throw new Error('The ledger posts nothing unless a feature has a "postingGuard"');
  const { purpose, reference, legs, feeMinor = 0n } = posting;
  for (const [index, { memberId, amountSubMinor }] of legs.entries()) {
    const wallet = wallets.get(memberId);
    // A hold has two legs for one member, of which the first is the move.
    if (!wallet || legs[index - 1]?.memberId === memberId) continue;
    const move = {
      purpose,
      reference,
      memberId: wallet.memberId,
      amountSubMinor,
      availableSubMinor: availableSubMinorOf(tx, wallet),
      feeSubMinor: feeMinor * subMinorPerMinor(tx.tenant.currency.decimals),
    };
    for (const guard of guards) await guard(tx, move);
  }
}

/** Changes the wallets in memory, and returns the journal's transfer. A posting of less than a minor unit has none. */
function applyToWallets(tx: BrandContext, posting: ExactPosting, wallets: LockedWallets): NewTransfer[] {
  const { purpose, reference, note, legs } = posting;
  const unit = subMinorPerMinor(tx.tenant.currency.decimals);
  const involved = legs.flatMap(({ memberId }) => wallets.get(memberId) ?? []);
  const entries = legs.map(({ amountSubMinor, ...leg }) => {
    const wallet = wallets.get(leg.memberId);
    if (!wallet || leg.memberId === undefined) return leg;
    wallet.remainderSubMinor += amountSubMinor - leg.amountMinor * unit;
    const balanceMinor = (wallet[BALANCE_OF[leg.account]] += leg.amountMinor);
    // A vendor may take back a win that has been spent. Nothing else leaves a wallet below zero.
    if (amountSubMinor < 0n && balanceMinor < 0n && purpose !== 'betRollback')
      throw new Refusal(400, 'insufficient_balance').about('amount');
    return { ...leg, balanceMinor, counterpartyId: involved.find((other) => other !== wallet)?.memberId };
  });
  if (entries.every(({ amountMinor }) => amountMinor === 0n)) return [];
  // Nodes' clocks differ, and a member's history must be in the order that its balances were reached.
  const postedAtMs = Math.max(tx.nowMs, ...involved.map((wallet) => wallet.postedAtMs));
  for (const wallet of involved) wallet.postedAtMs = postedAtMs;
  return [{ id: crypto.randomUUID(), purpose, reference, note, postedAtMs, entries }];
}

/** The path that every posting takes once its wallets are locked. Resolves to the ids of the transfers. */
async function postLocked(tx: BrandContext, all: ExactPosting[], locked: Wallet[]): Promise<string[]> {
  const wallets: LockedWallets = new Map(locked.map((wallet) => [wallet.memberId, wallet]));
  for (const posting of all) await runGuards(tx, posting, wallets);
  // Only after the guards, since a free bet is play too.
  const postings = all.filter(({ legs }) => legs.some(({ amountSubMinor }) => amountSubMinor !== 0n));
  if (postings.length === 0) return [];
  const transfers = postings.flatMap((posting) => applyToWallets(tx, posting, wallets));
  await writePostings(tx, postings, transfers, locked);
  await recordActivity(tx, activityOf(tx, postings));
  return transfers.map(({ id }) => id);
}

/** Moves money, and tells the members' open pages. `tx` must be a transaction, which a refusal has to roll back. */
export async function postAll(tx: BrandContext, given: readonly Posting[]): Promise<string[]> {
  if (given.length === 0) return [];
  const unit = subMinorPerMinor(tx.tenant.currency.decimals);
  const postings = given.map((posting) => {
    const legs = posting.legs.filter(({ amountMinor }) => amountMinor !== 0n);
    if (legs.length === 0 || legs.reduce((sum, { amountMinor }) => sum + amountMinor, 0n) !== 0n)
      throw new Error(`The ${posting.purpose} posting for ${posting.reference} does not balance`);
    return { ...posting, legs: legs.map((leg) => ({ ...leg, amountSubMinor: leg.amountMinor * unit })) };
  });
  const memberIds = [
    ...new Set(postings.flatMap(({ legs }) => legs.flatMap(({ memberId }) => memberId ?? []))),
  ];
  const ids = await postLocked(tx, postings, await lockWallets(tx, memberIds));
  await notifyMembers(tx, memberIds, 'wallet');
  return ids;
}

export async function post(tx: BrandContext, posting: Posting): Promise<string> {
  return found(await postAll(tx, [posting]));
}

/** One member's wallet under its lock, in the sub-minor units that game vendors use. */
export interface LockedWallet {
  balanceSubMinor: () => bigint;
  /** Like posting a `credit`, except that the amount may be zero or have a fraction, and the member is not told. */
  post: (cause: Cause, amountSubMinor: bigint, from: HouseAccount) => Promise<void>;
}

/** For a caller that needs the lock before it knows what to post, as a bet does. */
export async function lockWallet(tx: BrandContext, memberId: string): Promise<LockedWallet> {
  const [wallet] = await lockWallets(tx, [memberId]);
  if (!wallet) throw new Error(`The wallet of ${memberId} was not locked`);
  const unit = subMinorPerMinor(tx.tenant.currency.decimals);
  return {
    balanceSubMinor: () => availableSubMinorOf(tx, wallet),
    async post(cause, amountSubMinor, from) {
      // Rounded down, so that the wallet's remainder is never negative.
      const total = wallet.remainderSubMinor + amountSubMinor;
      const amountMinor = total / unit - (total % unit < 0n ? 1n : 0n);
      const legs = [
        { memberId, account: 'available', amountMinor, amountSubMinor },
        { account: from, amountMinor: -amountMinor, amountSubMinor: -amountSubMinor },
      ] as const;
      await postLocked(tx, [{ ...cause, legs }], [wallet]);
    },
  };
}

/** The two legs that give a member money from a house account, or with a negative amount take it there. */
export function credit(memberId: string, amountMinor: bigint, from: HouseAccount): Leg[] {
  return [
    { memberId, account: 'available', amountMinor },
    { account: from, amountMinor: -amountMinor },
  ];
}

/** The two legs that set a member's money aside, or with a negative amount release it. */
export function hold(memberId: string, amountMinor: bigint): Leg[] {
  return [
    { memberId, account: 'available', amountMinor: -amountMinor },
    { memberId, account: 'held', amountMinor },
  ];
}
