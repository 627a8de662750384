import { audit } from '@/server/platform/audit';
import type { Db } from '@/server/platform/db/database';
import { Refusal } from '@/server/platform/http/refusal';
import { digest, randomToken } from '@/server/platform/tokens';
import { officeErrors } from '@/shared/features/staff/definition';
import { matchKey } from '@/shared/forms/typed-text';
import { COMMAND_LINE } from '@/shared/office/audit-actions';
import { DEMO_STAFF, OFFICE_PATH, type StaffRole } from '@/shared/office/roles';
import { type Account, fullName, named } from './homes';
import { endEverySession } from './sessions';
import { staff } from './tables';

const LIFE_MS = 24 * 3_600_000;

interface Invitee extends Account {
  nowMs: number;
  /** For someone new. Without one, it is someone who exists, and their credentials are voided. */
  role?: StaffRole;
}

/** Resolves to the path of the link. Nobody but its holder ever learns the password or the authenticator's secret. */
export async function invite(db: Db, { tenantId, username: typed, role, nowMs }: Invitee): Promise<string> {
  const username = matchKey(typed);
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]{2,39}$/u.test(username))
    throw new Refusal(400, 'staff_name_invalid').about('username');
  if (DEMO_STAFF.has(username)) throw new Refusal(409, 'staff_name_taken').about('username');
  const code = randomToken();
  const fresh = {
    passwordHash: null,
    authenticatorSecret: null,
    authenticatorStep: 0,
    invitationHash: digest(code),
    invitationExpiresAtMs: nowMs + LIFE_MS,
  };
  const [invited] = role
    ? await db
        .insert(staff)
        .values({ ...fresh, tenantId, username, role })
        .onConflictDoNothing()
        .returning()
    : await db.update(staff).set(fresh).where(named({ tenantId, username })).returning();
  if (!invited)
    throw role ? new Refusal(409, 'staff_name_taken').about('username') : new Refusal(404, 'staff_unknown');
  await endEverySession(db, tenantId, invited.id);
  // After the "#", where no proxy logs it.
  return `${OFFICE_PATH}/setup#${code}`;
}

/** For `marquee staff`, which is how a brand or a family gets its first admin. `brandIds` are those whose logs get the line. */
export async function inviteByCommand(
  database: Db,
  { brandIds, ...invitee }: Invitee & { brandIds?: string[] },
): Promise<{ path: string } | { refused: string }> {
  const { role, nowMs } = invitee;
  try {
    return await database.transaction(async (db) => {
      const path = await invite(db, invitee);
      // This is the way back in when no admin is left.
      await db.update(staff).set({ disabled: false }).where(named(invitee));
      const action = role ? 'inviteStaff' : 'resetStaff';
      for (const tenantId of brandIds ?? [invitee.tenantId])
        await audit(db, {
          tenantId,
          staff: COMMAND_LINE,
          action,
          details: { username: fullName(invitee), role },
          ip: '',
          createdAtMs: nowMs,
        });
      return { path };
    });
  } catch (error) {
    if (error instanceof Refusal)
      return { refused: error.officeMessage({ officeErrors }) ?? error.errorCode };
    throw error;
  }
}
