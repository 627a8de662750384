import { inArray } from 'drizzle-orm';
import { audit } from '@/server/platform/audit';
import type { CallContext } from '@/server/platform/context';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { visitedOrigin } from '@/server/platform/http/visit';
import { isSwitchedOn, setSwitch } from '@/server/platform/live/maintenance-switches';
import { homesOf, homesReached } from '@/server/platform/staff-reach';
import type { Input, Output } from '@/shared/api/endpoints';
import type { StaffRole } from '@/shared/office/roles';
import { type Account, accountsNamed, existsHere, fullName, named } from './homes';
import { invite } from './invitations';
import { describeStaff, endEverySession, signedInStaff } from './sessions';
import { staff } from './tables';

/**
 * The account that an admin's call is about: the brand's for a bare name, and a family's for "robin@_group". A change to a
 * family's is also written to the logs of its other brands, since it changes who can sign in there.
 */
async function accountToChange(
  tx: CallContext,
  action: 'inviteStaff' | 'changeStaff' | 'resetStaff',
  { username, role, disabled }: Input<'changeStaff'>,
): Promise<Account> {
  const caller = signedInStaff(tx);
  const [account] = accountsNamed(tx, username);
  if (!account || !homesReached(tx).includes(account.tenantId)) throw new Refusal(403, 'staff_of_family');
  // So that nobody loses their last admin by a slip.
  if (action !== 'inviteStaff' && fullName(account) === caller.username) throw new Refusal(409, 'staff_self');
  const details = { username, role, disabled };
  const line = { staff: caller.username, action, details, ip: tx.ip, createdAtMs: tx.nowMs };
  for (const { id } of tx.sites.brandsBelow(account.tenantId))
    if (id !== tx.tenant.id) await audit(tx.db, { ...line, tenantId: id });
  return account;
}

async function invitationFor(tx: CallContext, account: Account, role?: StaffRole): Promise<{ url: string }> {
  return { url: visitedOrigin(tx) + (await invite(tx.db, { ...account, role, nowMs: tx.nowMs })) };
}

async function maintenanceOf(context: CallContext): Promise<Output<'maintenance'>> {
  return {
    switchedOn: await isSwitchedOn(context),
    byFolder: context.tenant.identity.maintenance?.enabled ?? false,
  };
}

export const adminHandlers = {
  async staffList(_input, context) {
    const people = await context.db
      .select()
      .from(staff)
      .where(inArray(staff.tenantId, homesOf(context)))
      .orderBy(staff.username, staff.tenantId);
    return people
      .filter((person) => existsHere(context, person))
      .map((person) => {
        const standing = person.passwordHash ? 'active' : 'invited';
        return {
          ...describeStaff({ ...person, username: fullName(person), home: person.tenantId }),
          standing: person.disabled ? 'disabled' : standing,
        };
      });
  },

  inviteStaff: async ({ username, role }, tx) =>
    invitationFor(tx, await accountToChange(tx, 'inviteStaff', { username, role }), role),

  resetStaff: async ({ username }, tx) =>
    invitationFor(tx, await accountToChange(tx, 'resetStaff', { username })),

  async changeStaff(input, tx) {
    const account = await accountToChange(tx, 'changeStaff', input);
    const changes = { role: input.role ?? staff.role, disabled: input.disabled ?? staff.disabled };
    const [changed] = await tx.db.update(staff).set(changes).where(named(account)).returning();
    if (!changed) throw new Refusal(404, 'staff_unknown');
    if (changed.disabled) await endEverySession(tx.db, changed.tenantId, changed.id);
    return {};
  },

  maintenance: (_input, context) => maintenanceOf(context),

  async switchMaintenance({ on }, tx) {
    await setSwitch(tx, on);
    return maintenanceOf(tx);
  },
} satisfies Partial<Handlers>;
