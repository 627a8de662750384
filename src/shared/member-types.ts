import type { Audience } from './tenant/gate';

/** The number that the API uses for each kind of account. */
export const MEMBER_TYPE = { member: 0, agent: 1, subAgent: 2, trial: 4 } as const;

export const AGENT_TYPES = [1, 2, 41, 42];

export function audienceOf(memberType: number): Exclude<Audience, 'guest'> {
  if (AGENT_TYPES.includes(memberType)) return 'agent';
  return memberType === MEMBER_TYPE.trial ? 'trial' : 'member';
}
