import { and, eq, lte } from 'drizzle-orm';
import type { Db } from '@/server/platform/db/database';
import { deliveries } from '@/server/providers/deliveries/tables';
import { knownDevicesAndNetworks, members, sessions, signIns, tickets } from '../tables';
import { REMEMBERED_LIFE_MS } from './sessions';

/** How long staff can look back at sign-ins and deliveries. */
const HISTORY_MS = 180 * 86_400_000;

export async function sweepAccounts(db: Db, nowMs: number): Promise<void> {
  for (const table of [sessions, tickets, knownDevicesAndNetworks])
    await db.delete(table).where(lte(table.expiresAtMs, nowMs));
  for (const table of [signIns, deliveries])
    await db.delete(table).where(lte(table.createdAtMs, nowMs - HISTORY_MS));
  // A trial account has no password, so once its session is over nobody can reach it.
  await db
    .delete(members)
    .where(and(eq(members.origin, 'trial'), lte(members.createdAtMs, nowMs - REMEMBERED_LIFE_MS)));
}
