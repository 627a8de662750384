import { and, desc, eq, lt } from 'drizzle-orm';
import type { Endpoint } from '../../../shared/api/endpoint';
import { ENDPOINTS, type Output } from '../../../shared/api/endpoints';
import { matchKey } from '../../../shared/registration/typed-text';
import { when } from '../../platform/date-text';
import { auditEvents } from '../../platform/db/tables';
import type { CallContext, Handlers } from '../../platform/http/feature';
import { Refusal } from '../../platform/http/refusal';
import { visitedOrigin } from '../../platform/http/visit';
import { isSwitchedOn, setSwitch } from '../../platform/live/maintenance-switches';
import { memberLabels } from '../accounts/queries';
import { invite, type Invitee, named } from './invitations';
import { ofBrand } from './sessions';
import { staff } from './tables';

const AUDIT_PAGE_SIZE = 50;

const SUMMARIES: Readonly<Record<string, string>> = {
  ...Object.fromEntries(Object.entries<Endpoint>(ENDPOINTS).map(([name, { summary }]) => [name, summary])),
  staffLoginRefused: 'A sign-in was refused',
  finishStaffSetup: 'Take up an invitation',
};

/** So that a brand cannot lose its last admin by a slip. */
function refuseSelf({ staff: caller }: CallContext, username: string): void {
  if (caller?.username === matchKey(username)) throw new Refusal(409, 'staff_self');
}

async function invitationFor(
  tx: CallContext,
  who: Pick<Invitee, 'username' | 'role'>,
): Promise<{ url: string }> {
  return {
    url: visitedOrigin(tx) + (await invite(tx.db, { ...who, tenantId: tx.tenant.id, nowMs: tx.nowMs })),
  };
}

async function maintenanceOf(context: CallContext): Promise<Output<'maintenance'>> {
  return {
    switchedOn: await isSwitchedOn(context),
    byFolder: context.tenant.identity.maintenance?.enabled ?? false,
  };
}

export const adminHandlers = {
  async staffList(_input, context) {
    const people = await context.db.select().from(staff).where(ofBrand(context)).orderBy(staff.username);
    return people.map(({ id, username, role, disabled, passwordHash }) => {
      const standing = passwordHash ? 'active' : 'invited';
      return { id, username, role, standing: disabled ? 'disabled' : standing };
    });
  },

  inviteStaff: ({ username, role }, tx) => invitationFor(tx, { username, role }),

  resetStaff({ username }, tx) {
    refuseSelf(tx, username);
    return invitationFor(tx, { username });
  },

  async changeStaff({ username, role, disabled }, tx) {
    refuseSelf(tx, username);
    const changes = { role: role ?? staff.role, disabled: disabled ?? staff.disabled };
    const changed = await tx.db.update(staff).set(changes).where(named(tx.tenant.id, username)).returning();
    if (changed.length === 0) throw new Refusal(404, 'staff_unknown');
    return {};
  },

  async auditLog({ memberId, before }, context) {
    const rows = await context.db
      .select()
      .from(auditEvents)
      .where(
        and(
          eq(auditEvents.tenantId, context.tenant.id),
          memberId ? eq(auditEvents.memberId, memberId) : undefined,
          before ? lt(auditEvents.position, before) : undefined,
        ),
      )
      .orderBy(desc(auditEvents.position))
      .limit(AUDIT_PAGE_SIZE + 1);
    const labels = await memberLabels(
      context,
      rows.flatMap((row) => row.memberId ?? []),
    );
    const content = rows
      .slice(0, AUDIT_PAGE_SIZE)
      .map(({ position, staff: who, action, details, ip, ...row }) => ({
        position,
        staff: who,
        action,
        summary: SUMMARIES[action] ?? action,
        member: labels.get(row.memberId ?? ''),
        details,
        ip,
        ...when(row.createdAtMs, context),
      }));
    return { content, hasOlder: rows.length > AUDIT_PAGE_SIZE };
  },

  maintenance: (_input, context) => maintenanceOf(context),

  async switchMaintenance({ on }, tx) {
    await setSwitch(tx, on);
    return maintenanceOf(tx);
  },
} satisfies Partial<Handlers>;
