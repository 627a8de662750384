import { finePerMinor } from '../../shared/money/fine';
import { type Purpose, PURPOSES } from '../../shared/money/purposes';
import { statement, toExactJson } from '../platform/db/statement';
import type { BrandContext } from '../platform/http/feature';
import { Refusal } from '../platform/http/refusal';
import { tellMembers } from '../platform/live/notices';
import type { HouseAccount, Pocket, Wallet } from './tables';
import { lockWallets } from './wallets';

interface MemberLeg {
  memberId: string;
  account: Pocket;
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
}

const COLUMNS = { available: 'availableMinor', held: 'heldMinor' } as const;

/** The wallets are written by an upsert, since that can only be planned as look-ups by key. */
const write = statement(
  'write_posting',
  `with legs as (
     select * from json_to_recordset($8::text::json)
       as leg ("account" text, "memberId" uuid, "amountMinor" bigint, "balanceMinor" bigint, "counterpartyId" uuid)),
   transfer as (
     insert into ledger_transfers (tenant_id, id, purpose, reference, note)
     select $1, $2::uuid, $3, $4, $5 where exists (select from legs)),
   entries as (
     insert into ledger_entries
       (tenant_id, transfer_id, kind, posted_at, account, member_id, amount_minor, balance_minor, counterparty_id)
     select $1, $2::uuid, $6, $7::timestamptz, legs.* from legs)
   insert into ledger_wallets (tenant_id, posted_at, member_id, available_minor, held_minor, remainder_fine)
   select $1, $7::timestamptz, wallet.* from json_to_recordset($9::text::json)
     as wallet ("memberId" uuid, "availableMinor" bigint, "heldMinor" bigint, "remainderFine" bigint)
   on conflict (tenant_id, member_id) do update set posted_at = excluded.posted_at, held_minor = excluded.held_minor,
     available_minor = excluded.available_minor, remainder_fine = excluded.remainder_fine`,
);

/** The one check on every change to a member's money. It runs under that member's lock. */
function guard(purpose: Purpose, isTaking: boolean, balanceMinor: bigint): void {
  // A vendor may take back a win that has been spent. Nothing else leaves a wallet below zero.
  if (isTaking && balanceMinor < 0n && purpose !== 'betRollback')
    throw new Refusal(400, 'insufficient_balance').about('amount');
}

/** Applies legs to wallets that are locked, both in the database and in the objects given. */
async function record(
  tx: BrandContext,
  { purpose, reference, note, legs }: Posting,
  locked: Wallet[],
): Promise<string> {
  // Nodes' clocks differ, and a member's history must be in the order that its balances were reached.
  const postedAtMs = Math.max(tx.nowMs, ...locked.map((wallet) => wallet.postedAtMs));
  const rows = legs.map((leg) => {
    const wallet = locked.find(({ memberId }) => memberId === leg.memberId);
    if (!wallet || leg.memberId === undefined) return leg;
    const balanceMinor = (wallet[COLUMNS[leg.account]] += leg.amountMinor);
    guard(purpose, leg.amountMinor < 0n, balanceMinor);
    return { ...leg, balanceMinor, counterpartyId: locked.find((other) => other !== wallet)?.memberId };
  });
  const transferId = crypto.randomUUID();
  const transfer = [
    transferId,
    purpose,
    reference,
    note,
    PURPOSES[purpose],
    new Date(postedAtMs).toISOString(),
  ];
  await write(tx.db, tx.tenant.id, ...transfer, toExactJson(rows), toExactJson(locked));
  return transferId;
}

/** How money moves. `tx` must be a transaction, which a refusal from here has to roll back. */
export async function post(tx: BrandContext, posting: Posting): Promise<string> {
  const legs = posting.legs.filter(({ amountMinor }) => amountMinor !== 0n);
  if (legs.length === 0 || legs.reduce((sum, { amountMinor }) => sum + amountMinor, 0n) !== 0n)
    throw new Error(`The ${posting.purpose} posting for ${posting.reference} does not balance`);
  const memberIds = [...new Set(legs.flatMap(({ memberId }) => memberId ?? []))];
  const transferId = await record(tx, { ...posting, legs }, await lockWallets(tx, memberIds));
  await tellMembers(tx, memberIds, 'wallet');
  return transferId;
}

/** A member's wallet under its lock, counted as vendors count. */
export interface FineWallet {
  balanceFine: () => bigint;
  /** Whole minor units go through the journal, and the wallet keeps what is left over. The member is not told. */
  post: (cause: Cause, amountFine: bigint, from: HouseAccount) => Promise<void>;
}

export async function lockFineWallet(tx: BrandContext, memberId: string): Promise<FineWallet> {
  const [wallet] = await lockWallets(tx, [memberId]);
  if (!wallet) throw new Error(`The wallet of ${memberId} was not locked`);
  const unit = finePerMinor(tx.tenant.currency.decimals);
  return {
    balanceFine: () => wallet.availableMinor * unit + wallet.remainderFine,
    async post(cause, amountFine, from) {
      if (amountFine === 0n) return;
      const sum = wallet.remainderFine + amountFine;
      wallet.remainderFine = ((sum % unit) + unit) % unit;
      const amountMinor = (sum - wallet.remainderFine) / unit;
      if (amountMinor === 0n) guard(cause.purpose, amountFine < 0n, wallet.availableMinor);
      await record(tx, { ...cause, legs: amountMinor === 0n ? [] : credit(memberId, amountMinor, from) }, [
        wallet,
      ]);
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
