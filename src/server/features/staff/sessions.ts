import { and, eq, gt, inArray, lte, or, type SQL } from 'drizzle-orm';
import type { CallContext, StaffCaller } from '@/server/platform/context';
import type { Db } from '@/server/platform/db/database';
import { Refusal } from '@/server/platform/http/refusal';
import { digest, randomToken } from '@/server/platform/tokens';
import { isFamily } from '@/server/tenants/compile/layer';
import type { Output } from '@/shared/api/endpoints';
import { existsHere, fullName } from './homes';
import { type Staff, staff, staffSessions } from './tables';

const LIFE_MS = 12 * 3_600_000;
const IDLE_MS = 30 * 60_000;

export function signedInStaff({ staff: caller }: CallContext): StaffCaller {
  if (!caller) throw new Refusal(401, 'staff_signed_out');
  return caller;
}

export function sessionOf({ home, tokenHash }: StaffCaller): SQL | undefined {
  return and(eq(staffSessions.tenantId, home), eq(staffSessions.tokenHash, tokenHash));
}

/** A family's session is stored under the family, so its hash is what keeps it to one brand. */
export function familyTokenHash({ tenant }: CallContext, token: string): string {
  return digest('session', tenant.id, token);
}

/** The session with this hash of someone in one of this brand's families. */
export function familySession({ tenant, sites }: CallContext, tokenHash: string): SQL | undefined {
  return and(
    inArray(staffSessions.tenantId, sites.familiesOf(tenant.id)),
    eq(staffSessions.tokenHash, tokenHash),
  );
}

export async function authenticateStaff(
  token: string,
  context: CallContext,
  passive: boolean,
): Promise<StaffCaller | undefined> {
  const { db, tenant, nowMs } = context;
  const { tenantId, id, username, role } = staff;
  const [found] = await db
    .select({ tenantId, id, username, role, tokenHash: staffSessions.tokenHash })
    .from(staffSessions)
    .innerJoin(staff, and(eq(tenantId, staffSessions.tenantId), eq(id, staffSessions.staffId)))
    .where(
      and(
        or(
          and(eq(staffSessions.tenantId, tenant.id), eq(staffSessions.tokenHash, digest(token))),
          familySession(context, familyTokenHash(context, token)),
        ),
        eq(staff.disabled, false),
        gt(staffSessions.expiresAtMs, nowMs),
        gt(staffSessions.lastSeenAtMs, nowMs - IDLE_MS),
      ),
    );
  if (!found || !existsHere(context, found)) return undefined;
  const { tenantId: home, ...rest } = found;
  const caller = { ...rest, home, username: fullName(found) };
  if (!passive) await db.update(staffSessions).set({ lastSeenAtMs: nowMs }).where(sessionOf(caller));
  return caller;
}

export function describeStaff({
  id,
  username,
  role,
  home,
}: Omit<StaffCaller, 'tokenHash'>): Output<'staffSelf'> {
  return { id, username, role, family: isFamily(home) ? home : undefined };
}

export async function openStaffSession(context: CallContext, person: Staff): Promise<Output<'staffLogin'>> {
  const { db, nowMs } = context;
  const { tenantId, id, role } = person;
  const token = randomToken();
  await db.insert(staffSessions).values({
    tenantId,
    tokenHash: isFamily(tenantId) ? familyTokenHash(context, token) : digest(token),
    staffId: id,
    lastSeenAtMs: nowMs,
    expiresAtMs: nowMs + LIFE_MS,
  });
  return { token, staff: describeStaff({ id, role, username: fullName(person), home: tenantId }) };
}

/** Until the transaction ends. It keeps a hand-over from slipping past the end of the session that it came from. */
export async function lockAccount(tx: Db, home: string, id: string): Promise<void> {
  await tx
    .select({ id: staff.id })
    .from(staff)
    .where(and(eq(staff.tenantId, home), eq(staff.id, id)))
    .for('no key update');
}

/** On every brand, along with the hand-overs that are waiting. */
export async function endEverySession(tx: Db, home: string, id: string): Promise<void> {
  await lockAccount(tx, home, id);
  await tx.delete(staffSessions).where(and(eq(staffSessions.tenantId, home), eq(staffSessions.staffId, id)));
}

export async function sweepStaffSessions(db: Db, nowMs: number): Promise<void> {
  await db.delete(staffSessions).where(lte(staffSessions.expiresAtMs, nowMs));
}
