import { and, desc, eq, inArray, isNotNull, isNull, lte, type SQL } from 'drizzle-orm';
import type { CallContext } from '@/server/platform/context';
import { majorFromSubMinor } from '@/server/platform/http/amounts';
import { paged } from '@/server/platform/http/paging';
import type { SandboxTable } from '@/shared/features/sandbox-games/endpoints';
import { winOn } from '@/shared/features/sandbox-games/game-rules';
import { type Round, vendorRounds, type VendorSession } from './tables';

const ROUNDS_PER_PAGE = 8;

/** The player's rounds in this game whose stake was taken. */
function isOwn({ tenantId, player, gameCode }: VendorSession, ...also: SQL[]): SQL | undefined {
  return and(
    eq(vendorRounds.tenantId, tenantId),
    eq(vendorRounds.player, player),
    eq(vendorRounds.gameCode, gameCode),
    inArray(vendorRounds.state, ['waiting', 'paying', 'done']),
    ...also,
  );
}

export function dueRounds({ db, nowMs }: CallContext, session: VendorSession): Promise<Round[]> {
  const isDue = isOwn(session, eq(vendorRounds.state, 'waiting'), lte(vendorRounds.dueAtMs, nowMs));
  return db.select().from(vendorRounds).where(isDue);
}

export async function pageOfRounds(
  context: CallContext,
  session: VendorSession,
  pageNum?: number,
): Promise<Pick<SandboxTable, 'rounds' | 'totalPages'>> {
  const total = await context.db.$count(vendorRounds, isOwn(session));
  const { offset, limit, totalPages } = paged({ pageNum, pageSize: ROUNDS_PER_PAGE }, total);
  const rows = await context.db
    .select()
    .from(vendorRounds)
    .where(isOwn(session))
    .orderBy(desc(vendorRounds.position))
    .offset(offset)
    .limit(limit);
  const rounds = rows.map(({ id, stakeSubMinor, pick, numero, outcome, winSubMinor }) => ({
    id,
    stake: majorFromSubMinor(context, stakeSubMinor),
    pick,
    numero: numero ?? undefined,
    outcome: outcome ?? undefined,
    win: winSubMinor === null ? undefined : majorFromSubMinor(context, winSubMinor),
  }));
  return { rounds, totalPages };
}

/** The latest draw in which a ticket of the player's meets the condition, and all their tickets in it. */
async function latestDraw(
  { db }: CallContext,
  session: VendorSession,
  condition: SQL,
): Promise<{ numero: string; outcome: Round['outcome']; tickets: Round[] } | undefined> {
  const [latest] = await db
    .select()
    .from(vendorRounds)
    .where(isOwn(session, condition))
    .orderBy(desc(vendorRounds.numero))
    .limit(1);
  if (!latest?.numero) return undefined;
  const { numero, outcome } = latest;
  const tickets = await db
    .select()
    .from(vendorRounds)
    .where(isOwn(session, eq(vendorRounds.numero, numero)));
  return { numero, outcome, tickets };
}

export async function describeTickets(
  context: CallContext,
  session: VendorSession,
): Promise<Pick<SandboxTable, 'held' | 'lastDraw'>> {
  const coming = await latestDraw(context, session, isNull(vendorRounds.outcome));
  const past = await latestDraw(context, session, isNotNull(vendorRounds.outcome));
  const total = (of: (ticket: Round) => bigint): string =>
    majorFromSubMinor(context, past?.tickets.reduce((sum, ticket) => sum + of(ticket), 0n) ?? 0n);
  return {
    held:
      coming && coming.numero !== past?.numero
        ? { numero: coming.numero, count: coming.tickets.length }
        : undefined,
    lastDraw: past && {
      numero: past.numero,
      stake: total(({ stakeSubMinor }) => stakeSubMinor),
      // Worked out from the digits, since the job may be only part of the way through the tickets.
      win: total(({ stakeSubMinor, pick }) => winOn(stakeSubMinor, 'lottery', pick, past.outcome ?? [])),
    },
  };
}
