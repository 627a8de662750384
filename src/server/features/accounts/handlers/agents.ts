import { and, desc, inArray, isNull, sql } from 'drizzle-orm';
import type { CallContext } from '@/server/platform/context';
import { hashSecret } from '@/server/platform/credentials/secret-hash';
import { timestampFields } from '@/server/platform/date-text';
import type { Handlers } from '@/server/platform/http/feature';
import { paged } from '@/server/platform/http/paging';
import { Refusal } from '@/server/platform/http/refusal';
import { notifyMembers } from '@/server/platform/live/notices';
import { countAttempt } from '@/server/platform/rate-limits';
import type { Output } from '@/shared/api/endpoints';
import { AGENT_TYPES, MEMBER_TYPE } from '@/shared/member-types';
import { ensureDemoAccounts } from '../demo-accounts';
import { validField } from '../form-checks';
import { LIMITS } from '../limits';
import { callingMember, createMember, type NewMember, ofBrand, readablePassword } from '../store/members';
import { members } from '../tables';

/** Each bet is added to the figures of every agent above its member. */
const MAX_AGENT_LEVELS = 20;

async function giveAccount(
  context: CallContext,
  username: string,
  place: Pick<NewMember, 'type' | 'uplineId'>,
): Promise<Output<'createDownline'>> {
  const [account, password] = [validField(context, 'username', username), readablePassword()];
  await ensureDemoAccounts(context, account);
  const { id } = await createMember(context, {
    ...place,
    account,
    origin: 'given',
    passwordHash: await hashSecret(password),
  });
  return { memberId: id, account, password };
}

export const agentHandlers = {
  async createDownline({ username, role }, context) {
    const { id: uplineId, uplines } = await callingMember(context);
    if (role === 'agent' && uplines.length + 1 >= MAX_AGENT_LEVELS)
      throw new Refusal(409, 'team_too_deep', { 0: MAX_AGENT_LEVELS });
    await countAttempt(context, LIMITS.accountsPerAgent, uplineId);
    const made = await giveAccount(context, username, {
      type: MEMBER_TYPE[role === 'agent' ? 'subAgent' : role],
      uplineId,
    });
    await notifyMembers(context, [uplineId], 'team');
    return made;
  },

  createTopAgent: ({ username }, context) => giveAccount(context, username, { type: MEMBER_TYPE.agent }),

  async topAgents(paging, context) {
    const isTop = and(ofBrand(context), isNull(members.uplineId), inArray(members.type, AGENT_TYPES));
    const { offset, limit, ...page } = paged(paging, await context.db.$count(members, isTop));
    const { id, account, contractsHeld: kinds, createdAtMs } = members;
    const teamSize =
      sql`(select count(*) from members below where below.uplines @> array[members.id])`.mapWith(Number);
    const rows = await context.db
      .select({ id, account, kinds, createdAtMs, teamSize })
      .from(members)
      .where(isTop)
      .orderBy(desc(createdAtMs), account)
      .offset(offset)
      .limit(limit);
    return {
      ...page,
      content: rows.map(({ createdAtMs: madeMs, ...row }) => ({
        ...row,
        ...timestampFields(madeMs, context),
      })),
    };
  },
} satisfies Partial<Handlers>;
