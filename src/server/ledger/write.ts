import type { BrandContext, PostingInsert } from '@/server/platform/context';
import { statement, toExactJson } from '@/server/platform/db/statement';
import type { Cause, ExactPosting, Leg } from '@/shared/money/posting';
import { PURPOSES } from '@/shared/money/purposes';
import type { Wallet } from './tables';

export interface NewTransfer extends Cause {
  id: string;
  postedAtMs: number;
  /** A member's entry has the balance after it, and the other member if there is one. */
  entries: (Leg & { balanceMinor?: bigint; counterpartyId?: string })[];
}

/** The wallets are written by an upsert, since that can only be planned as look-ups by key. */
function writeStatement(inserts: readonly PostingInsert[]): ReturnType<typeof statement> {
  const ofFeatures = inserts.map(({ name, sql }, index) => `${name} as (${sql(`$${5 + index}`)}),`);
  return statement(
    ['write_posting', ...inserts.map(({ name }) => name)].join('_'),
    `with transfers as (
       insert into ledger_transfers (tenant_id, id, purpose, reference, note)
       select $1, transfer.* from json_to_recordset($2::text::json)
         as transfer ("id" uuid, "purpose" text, "reference" text, "note" text)),
     ${ofFeatures.join(' ')}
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
}

/** A server has one list of inserts, so its SQL is put together once. */
const statements = new WeakMap<readonly PostingInsert[], ReturnType<typeof statement>>();

/** Writes the journal, the wallets and each feature's own rows in one statement. */
export async function writePostings(
  tx: BrandContext,
  postings: readonly ExactPosting[],
  transfers: readonly NewTransfer[],
  wallets: readonly Wallet[],
): Promise<void> {
  const { inserts } = tx.ledgerHooks;
  const rows = [
    transfers.map(({ id, purpose, reference, note }) => ({ id, purpose, reference, note })),
    transfers.flatMap(({ id, purpose, postedAtMs, entries }) => {
      const common = {
        transferId: id,
        kind: PURPOSES[purpose],
        postedAt: new Date(postedAtMs).toISOString(),
      };
      return entries.map((entry) => ({ ...common, ...entry }));
    }),
    wallets.map((wallet) => ({ ...wallet, postedAt: new Date(wallet.postedAtMs).toISOString() })),
    ...inserts.map(({ rowsOf }) => postings.flatMap((posting) => rowsOf(tx, posting))),
  ];
  const write = statements.get(inserts) ?? writeStatement(inserts);
  statements.set(inserts, write);
  await write(tx.db, tx.tenant.id, ...rows.map(toExactJson));
}
