import { hashKey } from '@tanstack/react-query';
import type { MemberInfo } from '../../src/shared/api/account-parts';
import type { EndpointName, Input, Output } from '../../src/shared/api/endpoints';
import type { Game } from '../../src/shared/api/games';
import { findGames } from '../../src/shared/games/find-games';
import type { Viewer } from '../../src/shared/tenant/gate';
import type { RecordedCall, Role } from '../recording';
import type { Staging } from './staging';

/** Calls with too many inputs to record. The server answers them with this same function. */
const FROM_CATALOGUE: { [N in EndpointName]?: (games: Game[], input: Input<N>) => Output<N> } = {
  gameList: findGames,
  hotGames: (games, { limit }) => findGames(games, { gameType: 'HOT', pageSize: limit }).content,
};

export function callsOf({ recording }: Staging, { audience, facts }: Viewer): RecordedCall[] {
  if (audience === 'guest') return recording.calls;
  const account = recording.accounts[audience];
  return [...facts.toReversed().flatMap((fact) => account[fact] ?? []), ...account.plain, ...recording.calls];
}

export function memberOf({ recording, facts, setup }: Staging, role: Role): MemberInfo {
  const recorded = recording.accounts[role].plain.find(([name]) => name === 'memberInfo')?.[2] as MemberInfo;
  return { ...recorded, facts: role === 'trial' ? [] : [...facts], ...setup.member };
}

export function recordedAnswer<N extends EndpointName>(
  staging: Staging,
  viewer: Viewer,
  name: N,
  input: Input<N>,
): unknown {
  const { recording, situation } = staging;
  if (name === 'status') return { ...recording.statuses[situation.status], info: situation.site };
  if (name === 'memberInfo' && viewer.audience !== 'guest') return memberOf(staging, viewer.audience);
  const key = hashKey([name, input]);
  return (
    FROM_CATALOGUE[name]?.(recording.games, input) ??
    callsOf(staging, viewer).find((call) => hashKey(call.slice(0, 2)) === key)?.[2]
  );
}
