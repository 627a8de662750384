import type { Caller } from '@/server/platform/context';
import type { Tenant } from '@/server/tenants/tenant';
import type { Output } from '@/shared/api/endpoints';
import { MEMBER_TYPE } from '@/shared/member-types';
import { viewerAt } from '@/shared/support/situation';
import { type Audience, AUDIENCES } from '@/shared/tenant/gate';
import type { MemberFact } from '@/shared/tenant/member-facts';

/** The members' calls that write nothing, need no account, and show nobody else's records. */
export const STAND_IN_READS: readonly string[] = [
  'checkSession',
  'memberMenus',
  'memberPage',
  'agentNotices',
  'balance',
  'transactions',
  'withdrawals',
  'favourites',
  'favouriteGames',
  'recentGames',
  'recentLotteries',
  'bets',
  'profitAndLoss',
  'rewards',
  'rewardCounts',
  'bonuses',
  'vip',
  'missions',
  'points',
  'pointEntries',
  'redemptions',
  'ownContracts',
  'unreadCount',
  'messages',
  'playStatement',
];

/** Lists of other members, which an editor may not see, on pages that are worth previewing. */
export const LEFT_EMPTY: readonly string[] = ['missionLeaders'];

/** A persona as a caller. No account has its id, since real ones are random, so every read of their records finds none. */
export function standInFor(
  tenant: Tenant,
  persona: Audience,
  facts: readonly MemberFact[],
): Caller | undefined {
  const viewer = viewerAt(tenant, persona, facts);
  if (viewer.audience === 'guest') return undefined;
  const id = `00000000-0000-0000-0000-00000000000${AUDIENCES.indexOf(persona)}`;
  return { memberId: id, sessionId: id, viewer, mustChangePassword: false };
}

export function standInInfo({ memberId, viewer: { audience, facts } }: Caller): Output<'memberInfo'> {
  return {
    id: memberId,
    account: `sample${audience}`,
    type: MEMBER_TYPE[audience === 'guest' ? 'member' : audience],
    isAgent: audience === 'agent',
    avatar: 'crown',
    facts: [...facts],
  };
}
