import { and, gt } from 'drizzle-orm';
import { inTransaction } from '@/server/platform/context';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { originOfBrand } from '@/server/platform/http/visit';
import { homesReached } from '@/server/platform/staff-reach';
import { digest, randomToken } from '@/server/platform/tokens';
import { HAND_OVER_PATH } from '@/shared/office/roles';
import { recordSignIn } from './record';
import {
  authenticateStaff,
  describeStaff,
  familySession,
  familyTokenHash,
  lockAccount,
  sessionOf,
  signedInStaff,
} from './sessions';
import { staffSessions } from './tables';

const LIFE_MS = 60_000;

const codeHash = (brandId: string, code: string): string => digest('handOver', brandId, code);

/**
 * A hand-over is a copy of the caller's session that waits for its token. So it expires when that does, and whatever
 * ends their sessions ends it too.
 */
export const handOverHandlers = {
  staffFamily(_input, context) {
    const brands = context.sites.brandsBelow(signedInStaff(context).home);
    return {
      families: homesReached(context).slice(1),
      brands: brands
        .map(({ id, identity, settings }) => ({
          id,
          name: identity.name,
          live: settings.live,
          isCurrent: id === context.tenant.id,
        }))
        .sort((a, b) => a.name.localeCompare(b.name, 'en')),
    };
  },

  async switchBrand({ brand }, tx) {
    const caller = signedInStaff(tx);
    const target = tx.sites.brandsBelow(caller.home).find(({ id }) => id === brand);
    if (!target) throw new Refusal(404, 'staff_brand_unknown');
    await lockAccount(tx.db, caller.home, caller.id);
    const [session] = await tx.db.select().from(staffSessions).where(sessionOf(caller));
    if (!session) throw new Refusal(401, 'staff_signed_out');
    const code = randomToken();
    await tx.db
      .insert(staffSessions)
      .values({ ...session, tokenHash: codeHash(target.id, code), lastSeenAtMs: tx.nowMs });
    // After the "#", where no proxy logs it.
    return { url: `${originOfBrand(tx, target)}${HAND_OVER_PATH}#${code}` };
  },

  takeStaffHandOver: ({ code }, context) =>
    inTransaction(context, async (tx) => {
      const token = randomToken();
      const isWaiting = familySession(tx, codeHash(tx.tenant.id, code));
      await tx.db
        .update(staffSessions)
        .set({ tokenHash: familyTokenHash(tx, token) })
        .where(and(isWaiting, gt(staffSessions.lastSeenAtMs, tx.nowMs - LIFE_MS)));
      const caller = await authenticateStaff(token, tx, false);
      if (!caller) throw new Refusal(400, 'staff_switch_expired');
      await recordSignIn(tx, caller.username, 'staffLogin');
      return { token, staff: describeStaff(caller) };
    }),
} satisfies Partial<Handlers>;
