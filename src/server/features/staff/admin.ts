import type { CallContext } from '@/server/platform/context';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { visitedOrigin } from '@/server/platform/http/visit';
import { isSwitchedOn, setSwitch } from '@/server/platform/live/maintenance-switches';
import type { Output } from '@/shared/api/endpoints';
import { matchKey } from '@/shared/forms/typed-text';
import { invite, type Invitee, named } from './invitations';
import { ofBrand } from './sessions';
import { staff } from './tables';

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

  maintenance: (_input, context) => maintenanceOf(context),

  async switchMaintenance({ on }, tx) {
    await setSwitch(tx, on);
    return maintenanceOf(tx);
  },
} satisfies Partial<Handlers>;
