import { and, asc, desc, eq, inArray, lt, type SQL, sql } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import { found, sumOf, within } from '@/server/platform/db/rows';
import type { Span } from '@/server/platform/http/days';
import type { Balance } from '@/shared/api/money-parts';
import { toMajor } from '@/shared/money/amount';
import type { EntryKind, Purpose } from '@/shared/money/purposes';
import { subMinorPerMinor } from '@/shared/money/sub-minor';
import { entries, transfers, wallets } from './tables';
import { availableSubMinorOf, walletOf } from './wallets';

export interface HistoryQuery extends Span {
  memberId: string;
  kind?: EntryKind;
  cursor?: string;
  pageSize: number;
}

type HistoryRow = typeof entries.$inferSelect & { purpose: Purpose; note: string | null };

export interface HistoryPage {
  rows: HistoryRow[];
  olderCursor?: string;
  newerCursor?: string;
}

export async function readBalance(context: BrandContext, memberId: string): Promise<Balance> {
  const [wallet] = await context.db.select().from(wallets).where(walletOf(context, memberId));
  const { availableMinor = 0n, heldMinor = 0n } = wallet ?? {};
  const { code, decimals } = context.tenant.currency;
  return {
    currency: code,
    available: toMajor(availableMinor, decimals),
    held: toMajor(heldMinor, decimals),
    total: toMajor(availableMinor + heldMinor, decimals),
  };
}

/** The available balance with its remainder, in sub-minor units. */
export async function readBalanceSubMinor(context: BrandContext, memberId: string): Promise<bigint> {
  const [wallet] = await context.db.select().from(wallets).where(walletOf(context, memberId));
  return wallet ? availableSubMinorOf(context, wallet) : 0n;
}

export async function overdrawnAmong(
  { db, tenant }: BrandContext,
  memberIds: string[],
): Promise<Set<string>> {
  const isOverdrawn = and(
    eq(wallets.tenantId, tenant.id),
    inArray(wallets.memberId, memberIds),
    lt(wallets.availableMinor, 0n),
  );
  return new Set((await db.select().from(wallets).where(isOverdrawn)).map(({ memberId }) => memberId));
}

/** What a member has paid in or been sent, and what they have withdrawn or sent on. A withdrawal counts once it is asked for. */
export async function cashFlow(
  { db, tenant }: BrandContext,
  memberId: string,
  span: Span,
): Promise<Record<'inMinor' | 'outMinor', bigint>> {
  const { amountMinor, kind } = entries;
  const isIn = sql`${kind} <> 'withdrawal' and ${amountMinor} > 0`;
  return found(
    await db
      .select({
        inMinor: sumOf(amountMinor, isIn),
        outMinor: sumOf(sql`-${amountMinor}`, sql`not (${isIn})`),
      })
      .from(entries)
      .where(
        and(
          eq(entries.tenantId, tenant.id),
          eq(entries.memberId, memberId),
          sql`${entries.account} = 'available'`,
          inArray(kind, ['deposit', 'withdrawal', 'transfer']),
          within(entries.postedAtMs, span),
        ),
      ),
  );
}

/** A cursor is "o" or "n", for older or newer than the entry whose time and position follow. */
function beyond(cursor: string): SQL {
  const [postedAtMs = 0, position] = cursor.slice(1).split('-').map(Number);
  const entryKey = sql`(${entries.postedAtMs}, ${entries.position})`;
  const cursorKey = sql`(${new Date(postedAtMs).toISOString()}::timestamptz, ${position}::bigint)`;
  return cursor.startsWith('n') ? sql`${entryKey} > ${cursorKey}` : sql`${entryKey} < ${cursorKey}`;
}

function cursorAt(direction: 'o' | 'n', row: HistoryRow | undefined): string | undefined {
  return row && `${direction}${row.postedAtMs}-${row.position}`;
}

/** Each page is one range of an index, so its cost does not depend on how long the history is. */
export async function readHistory({ db, tenant }: BrandContext, query: HistoryQuery): Promise<HistoryPage> {
  const { memberId, kind, cursor, pageSize } = query;
  const goesNewer = cursor?.startsWith('n') ?? false;
  const order = goesNewer ? asc : desc;
  const listed = await db
    .select()
    .from(entries)
    .innerJoin(transfers, and(eq(transfers.tenantId, entries.tenantId), eq(transfers.id, entries.transferId)))
    .where(
      and(
        eq(entries.tenantId, tenant.id),
        eq(entries.memberId, memberId),
        sql`${entries.account} = 'available'`,
        kind && eq(entries.kind, kind),
        within(entries.postedAtMs, query),
        cursor ? beyond(cursor) : undefined,
      ),
    )
    .orderBy(order(entries.postedAtMs), order(entries.position))
    .limit(pageSize + 1);
  const page = listed
    .slice(0, pageSize)
    .map(({ ledger_entries: entry, ledger_transfers: { purpose, note } }) => ({ ...entry, purpose, note }));
  const rows = goesNewer ? page.toReversed() : page;
  const hasMore = listed.length > pageSize;
  return {
    rows,
    olderCursor: goesNewer || hasMore ? cursorAt('o', rows.at(-1)) : undefined,
    newerCursor: (goesNewer ? hasMore : cursor) ? cursorAt('n', rows[0]) : undefined,
  };
}

function subMinorSql({ tenant }: BrandContext, column: string): SQL {
  return sql.raw(`${column}::numeric * ${subMinorPerMinor(tenant.currency.decimals)}`);
}

/** For a report to select from. */
export function balanceRows(context: BrandContext): SQL {
  return sql`(select member_id, ${subMinorSql(context, 'available_minor')} as available_fine from ledger_wallets
    where tenant_id = ${context.tenant.id})`;
}

/** For a report to select from: members' histories, without notes or counterparties. */
export function entryRows(context: BrandContext, kinds: readonly EntryKind[]): SQL {
  return sql`(select position, member_id, purpose, posted_at, ${subMinorSql(context, 'amount_minor')} as amount_fine,
      ${subMinorSql(context, 'balance_minor')} as balance_fine
    from ledger_entries e join ledger_transfers t on t.tenant_id = e.tenant_id and t.id = e.transfer_id
    where e.tenant_id = ${context.tenant.id} and account = 'available' and kind in ${kinds})`;
}
