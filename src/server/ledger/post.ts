import { guardMove } from '@/server/features/protection/guard';
import { type NewActivity, recordActivity } from '@/server/platform/activity';
import type { BrandContext } from '@/server/platform/context';
import { found } from '@/server/platform/db/rows';
import { statement, toExactJson } from '@/server/platform/db/statement';
import { Refusal } from '@/server/platform/http/refusal';
import { notifyMembers } from '@/server/platform/live/notices';
import { type Purpose, PURPOSES } from '@/shared/money/purposes';
import { subMinorPerMinor } from '@/shared/money/sub-minor';
import { eventOfCredit, eventsOfPosting, queueingSql, type ReportEvent, toQueueJson } from './report-queue';
import type { HouseAccount, MemberAccount, Wallet } from './tables';
import { lockWallets } from './wallets';

interface MemberLeg {
  memberId: string;
  account: MemberAccount;
  amountMinor: bigint;
}

export type Leg = MemberLeg | { account: HouseAccount; amountMinor: bigint; memberId?: undefined };

interface Cause {
  purpose: Purpose;
  reference: string;
  /** Shown to the member. */
  note?: string;
}

export interface Posting extends Cause {
  /** They sum to zero. A leg of zero, such as a fee that is not charged, is dropped. */
  legs: readonly Leg[];
  /** What the next posting will take from a deposit. */
  feeMinor?: bigint;
}

const COLUMNS = { available: 'availableMinor', held: 'heldMinor' } as const;

/** The wallets are written by an upsert, since that can only be planned as look-ups by key. */
const write = statement(
  'write_posting',
  `with transfers as (
     insert into ledger_transfers (tenant_id, id, purpose, reference, note)
     select $1, transfer.* from json_to_recordset($2::text::json)
       as transfer ("id" uuid, "purpose" text, "reference" text, "note" text)),
   queued as (${queueingSql(5)}),
   entries as (
     insert into ledger_entries
       (tenant_id, transfer_id, kind, posted_at, account, member_id, amount_minor, balance_minor, counterparty_id)
     select $1, leg.* from json_to_recordset($3::text::json) as leg ("transferId" uuid, "kind" text, "postedAt" timestamptz,
       "account" text, "memberId" uuid, "amountMinor" bigint, "balanceMinor" bigint, "counterpartyId" uuid))
   insert into ledger_wallets (tenant_id, posted_at, member_id, available_minor, held_minor, remainder_fine)
   select $1, wallet.* from json_to_recordset($4::text::json) as wallet
     ("postedAt" timestamptz, "memberId" uuid, "availableMinor" bigint, "heldMinor" bigint, "remainderSubMinor" bigint)
   on conflict (tenant_id, member_id) do update set posted_at = excluded.posted_at, held_minor = excluded.held_minor,
     available_minor = excluded.available_minor, remainder_fine = excluded.remainder_fine`,
);

function refuseOverdraft(purpose: Purpose, isTaking: boolean, balanceMinor: bigint): void {
  // A vendor may take back a win that has been spent. Nothing else leaves a wallet below zero.
  if (isTaking && balanceMinor < 0n && purpose !== 'betRollback')
    throw new Refusal(400, 'insufficient_balance').about('amount');
}

/** Applies postings to wallets that are locked, both in the database and in the objects given. Resolves to their ids. */
async function record(
  tx: BrandContext,
  postings: readonly Posting[],
  locked: Wallet[],
  events: readonly ReportEvent[],
): Promise<string[]> {
  const wallets = new Map<string | undefined, Wallet>(locked.map((wallet) => [wallet.memberId, wallet]));
  const transfers = postings.map((posting) => ({ ...posting, id: crypto.randomUUID() }));
  const entries = transfers.flatMap(({ id: transferId, purpose, legs }) => {
    const involved = legs.flatMap(({ memberId }) => wallets.get(memberId) ?? []);
    // Nodes' clocks differ, and a member's history must be in the order that its balances were reached.
    const postedAtMs = Math.max(tx.nowMs, ...involved.map((wallet) => wallet.postedAtMs));
    const shared = { transferId, kind: PURPOSES[purpose], postedAt: new Date(postedAtMs).toISOString() };
    return legs.map((leg) => {
      const wallet = wallets.get(leg.memberId);
      if (!wallet || leg.memberId === undefined) return { ...shared, ...leg };
      const balanceMinor = (wallet[COLUMNS[leg.account]] += leg.amountMinor);
      wallet.postedAtMs = postedAtMs;
      refuseOverdraft(purpose, leg.amountMinor < 0n, balanceMinor);
      return {
        ...shared,
        ...leg,
        balanceMinor,
        counterpartyId: involved.find((other) => other !== wallet)?.memberId,
      };
    });
  });
  const balances = locked.map((wallet) => ({
    ...wallet,
    postedAt: new Date(wallet.postedAtMs).toISOString(),
  }));
  await write(
    tx.db,
    tx.tenant.id,
    ...[transfers, entries, balances].map(toExactJson),
    toQueueJson(tx, events),
  );
  return transfers.map(({ id }) => id);
}

/** The figure that a purpose counts towards, and its sign against the member's leg. */
const COUNTS_AS: Partial<
  Record<Purpose, ['depositSubMinor' | 'withdrawalSubMinor' | 'rewardSubMinor', sign: bigint]>
> = {
  deposit: ['depositSubMinor', 1n],
  withdrawalPayout: ['withdrawalSubMinor', -1n],
  withdrawalRefund: ['withdrawalSubMinor', -1n],
  bonus: ['rewardSubMinor', 1n],
  rebate: ['rewardSubMinor', 1n],
  redemption: ['rewardSubMinor', 1n],
  pointsConversion: ['rewardSubMinor', 1n],
};

function activityOf({ tenant, nowMs: atMs }: BrandContext, { purpose, legs }: Posting): NewActivity[] {
  const [figure, sign = 0n] = COUNTS_AS[purpose] ?? [];
  const unit = sign * subMinorPerMinor(tenant.currency.decimals);
  return legs.flatMap(({ memberId, amountMinor }) =>
    figure && memberId ? { memberId, atMs, [figure]: amountMinor * unit } : [],
  );
}

function availableSubMinorOf({ tenant }: BrandContext, wallet: Wallet): bigint {
  return wallet.availableMinor * subMinorPerMinor(tenant.currency.decimals) + wallet.remainderSubMinor;
}

/** A hold has two legs for one member, of which the first is the move. */
async function guardPostings(
  tx: BrandContext,
  postings: readonly Posting[],
  locked: Wallet[],
): Promise<void> {
  const unit = subMinorPerMinor(tx.tenant.currency.decimals);
  const wallets = new Map<string | undefined, Wallet>(locked.map((wallet) => [wallet.memberId, wallet]));
  for (const { purpose, reference, legs, feeMinor = 0n } of postings)
    for (const [index, { memberId, amountMinor }] of legs.entries()) {
      const wallet = wallets.get(memberId);
      if (!wallet || legs[index - 1]?.memberId === memberId) continue;
      const amounts = {
        amountSubMinor: amountMinor * unit,
        feeSubMinor: feeMinor * unit,
        availableSubMinor: availableSubMinorOf(tx, wallet),
      };
      await guardMove(tx, { purpose, reference, memberId: wallet.memberId, ...amounts });
    }
}

/** How money moves. `tx` must be a transaction, which a refusal from here has to roll back. */
export async function postAll(tx: BrandContext, given: readonly Posting[]): Promise<string[]> {
  const postings = given.map((posting) => {
    const legs = posting.legs.filter(({ amountMinor }) => amountMinor !== 0n);
    if (legs.length === 0 || legs.reduce((sum, { amountMinor }) => sum + amountMinor, 0n) !== 0n)
      throw new Error(`The ${posting.purpose} posting for ${posting.reference} does not balance`);
    return { ...posting, legs };
  });
  if (postings.length === 0) return [];
  const memberIds = [
    ...new Set(postings.flatMap(({ legs }) => legs.flatMap(({ memberId }) => memberId ?? []))),
  ];
  const locked = await lockWallets(tx, memberIds);
  await guardPostings(tx, postings, locked);
  const events = postings.flatMap((posting) => eventsOfPosting(tx, posting));
  const ids = await record(tx, postings, locked, events);
  await recordActivity(
    tx,
    postings.flatMap((posting) => activityOf(tx, posting)),
  );
  await notifyMembers(tx, memberIds, 'wallet');
  return ids;
}

export async function post(tx: BrandContext, posting: Posting): Promise<string> {
  return found(await postAll(tx, [posting]));
}

/** A member's wallet under its lock, counted as vendors count. */
export interface LockedWallet {
  balanceSubMinor: () => bigint;
  /** Whole minor units go through the journal, and the wallet keeps what is left over. The member is not told. */
  post: (cause: Cause, amountSubMinor: bigint, from: HouseAccount) => Promise<void>;
}

export async function lockWallet(tx: BrandContext, memberId: string): Promise<LockedWallet> {
  const [wallet] = await lockWallets(tx, [memberId]);
  if (!wallet) throw new Error(`The wallet of ${memberId} was not locked`);
  const unit = subMinorPerMinor(tx.tenant.currency.decimals);
  return {
    balanceSubMinor: () => availableSubMinorOf(tx, wallet),
    async post(cause, amountSubMinor, from) {
      // Before the next line, since a free bet is play too.
      await guardMove(tx, {
        ...cause,
        memberId,
        amountSubMinor,
        availableSubMinor: availableSubMinorOf(tx, wallet),
      });
      if (amountSubMinor === 0n) return;
      const sum = wallet.remainderSubMinor + amountSubMinor;
      wallet.remainderSubMinor = ((sum % unit) + unit) % unit;
      const amountMinor = (sum - wallet.remainderSubMinor) / unit;
      if (amountMinor === 0n) refuseOverdraft(cause.purpose, amountSubMinor < 0n, wallet.availableMinor);
      const postings = amountMinor === 0n ? [] : [{ ...cause, legs: credit(memberId, amountMinor, from) }];
      await record(tx, postings, [wallet], [eventOfCredit(memberId, cause.purpose, amountSubMinor, from)]);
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
