import { and, eq, gt, lte, notInArray, type SQL } from 'drizzle-orm';
import type { CallContext, StaffCaller } from '@/server/platform/context';
import type { Db } from '@/server/platform/db/database';
import { digest, randomToken } from '@/server/platform/tokens';
import type { Output } from '@/shared/api/endpoints';
import { DEMO_STAFF } from '@/shared/office/roles';
import { type Staff, staff, staffSessions } from './tables';

const LIFE_MS = 12 * 3_600_000;
const IDLE_MS = 30 * 60_000;

/** The brand's staff who exist on this server: the demo accounts do only in the sandbox. */
export function ofBrand({ tenant }: CallContext): SQL | undefined {
  return and(
    eq(staff.tenantId, tenant.id),
    tenant.settings.sandbox ? undefined : notInArray(staff.username, [...DEMO_STAFF.keys()]),
  );
}

export function sessionOf({ tenant }: CallContext, tokenHash: string): SQL | undefined {
  return and(eq(staffSessions.tenantId, tenant.id), eq(staffSessions.tokenHash, tokenHash));
}

export async function authenticateStaff(
  token: string,
  context: CallContext,
  passive: boolean,
): Promise<StaffCaller | undefined> {
  const { db, nowMs } = context;
  const tokenHash = digest(token);
  const [found] = await db
    .select({ id: staff.id, username: staff.username, role: staff.role, home: staff.tenantId })
    .from(staffSessions)
    .innerJoin(staff, eq(staff.id, staffSessions.staffId))
    .where(
      and(
        sessionOf(context, tokenHash),
        ofBrand(context),
        eq(staff.disabled, false),
        gt(staffSessions.expiresAtMs, nowMs),
        gt(staffSessions.lastSeenAtMs, nowMs - IDLE_MS),
      ),
    );
  if (found && !passive)
    await db.update(staffSessions).set({ lastSeenAtMs: nowMs }).where(sessionOf(context, tokenHash));
  return found && { ...found, tokenHash };
}

export async function openStaffSession(
  { db, nowMs }: CallContext,
  { tenantId, id, username, role }: Staff,
): Promise<Output<'staffLogin'>> {
  const token = randomToken();
  await db.insert(staffSessions).values({
    tenantId,
    tokenHash: digest(token),
    staffId: id,
    lastSeenAtMs: nowMs,
    expiresAtMs: nowMs + LIFE_MS,
  });
  return { token, staff: { id, username, role } };
}

export async function sweepStaffSessions(db: Db, nowMs: number): Promise<void> {
  await db.delete(staffSessions).where(lte(staffSessions.expiresAtMs, nowMs));
}
