import { hashKey } from '@tanstack/react-query';
import type { EndpointName, Input, Output } from '@/shared/api/endpoints';
import type { MemberInfo } from '@/shared/features/accounts/endpoints/parts';
import { CONTRACT_KINDS } from '@/shared/features/agents/kinds';
import type { Game, GameListQuery, GamePage } from '@/shared/features/games/endpoints/lobby';
import { matchingGames, pageOf, type GameIndex, indexGames } from '@/shared/features/games/find-games';
import type { Viewer } from '@/shared/tenant/gate';
import { FORCED_CHANGE_FACTS, kindAmong } from '@/shared/tenant/member-facts';
import { AGENT_ANSWERS, CONTRACT } from '../fixtures/agents';
import type { RecordedCall, Role } from '../recording';
import type { Staging } from './staging';
import { underFacts } from './under-facts';

const indexes = new WeakMap<Game[], GameIndex>();

/** A story's member has no games of their own unless the story gives them some. */
function findGames(games: Game[], query: GameListQuery): GamePage {
  const index = indexes.get(games) ?? indexGames(games);
  indexes.set(games, index);
  const isOwn = query.filter === 'favourites' || query.filter === 'recent';
  return pageOf(isOwn ? [] : matchingGames(index, query), query);
}

/** Calls with too many inputs to record. The server answers the lists with these same functions. */
const FROM_CATALOGUE: { [N in EndpointName]?: (games: Game[], input: Input<N>) => Output<N> | undefined } = {
  gameList: findGames,
  hotGames: (games, { limit, tag }) => findGames(games, { gameType: 'HOT', tag, pageSize: limit }).content,
  gameDetails(games, { gameCode }) {
    const [first, ...others] = games.slice(0, 7);
    // A story asks for "any". A player's game that the sample lacks must not pass for another.
    const standIn =
      first && gameCode !== 'any' ? { ...first, name: `${gameCode} (not in the sample)` } : first;
    const game = games.find((each) => each.gameCode === gameCode) ?? standIn;
    return game && { game, suggestions: others };
  },
};

export function callsOf({ recording }: Staging, { audience, facts }: Viewer): RecordedCall[] {
  if (audience === 'guest') return recording.calls;
  const account = recording.accounts[audience];
  return [...facts.toReversed().flatMap((fact) => account[fact] ?? []), ...account.plain, ...recording.calls];
}

export function memberOf({ recording, facts, setup }: Staging, role: Role): MemberInfo {
  const recorded = recording.accounts[role].plain.find(([name]) => name === 'memberInfo')?.[2] as MemberInfo;
  const own = role === 'trial' ? [] : [...facts];
  return { ...recorded, facts: own, forcedChange: kindAmong(FORCED_CHANGE_FACTS, own), ...setup.member };
}

export function recordedAnswer<N extends EndpointName>(
  staging: Staging,
  viewer: Viewer,
  name: N,
  input: Input<N>,
): unknown {
  const { recording, situation } = staging;
  if (name === 'status') return { ...recording.statuses[situation.status], info: situation.site };
  if (name === 'draftSituations')
    return [{ id: situation.site.id, name: situation.site.name, live: situation, draft: situation }];
  if (name === 'memberInfo' && viewer.audience !== 'guest') return memberOf(staging, viewer.audience);
  if (name === 'ownContracts')
    return CONTRACT_KINDS.flatMap((kind) =>
      viewer.facts.includes(kind) ? { ...CONTRACT, id: kind, kind } : [],
    );
  const key = hashKey([name, input]);
  const recorded =
    FROM_CATALOGUE[name]?.(recording.games, input) ??
    AGENT_ANSWERS[name]?.(input) ??
    callsOf(staging, viewer).find((call) => hashKey(call.slice(0, 2)) === key)?.[2];
  return recorded && underFacts(name, recorded as Output<N>, viewer.facts);
}
