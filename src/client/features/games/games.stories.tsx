import type { Meta } from '@storybook/react-vite';
import { useApi } from '@/client/runtime/use-api';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import { WINS } from '@stories/fixtures/games';
import { block, modal, page, type StoryOptions } from '@stories/story';

export default { title: 'Features/Games' } satisfies Meta;

const member = {};
const wins = { rankList: { answer: { winners: WINS, leaders: WINS } } };
const closed: StoryOptions['calls'] = {
  gameDetails: ({ game, suggestions }) => ({ game: { ...game, maintenance: true }, suggestions }),
};

function useFirstGame(): Game | undefined {
  return useApi('gameList', { pageSize: 1 }).content[0];
}

function useFirstHost(): { gameCode: string; host: string } | undefined {
  const [host] = useApi('liveHosts', {});
  return host && { gameCode: host.game.gameCode, host: host.name };
}

export const HotGamesBlock = block({ type: 'hotGames' });
export const CategoryRailBlock = block({ type: 'categoryRail', category: 'HOT' });
export const GameRailBlock = block({
  type: 'gameRail',
  title: 'Card games',
  tag: 'cards',
  link: '/hot?tag=cards',
});
export const CategoriesBlock = block({ type: 'categories' });
export const VendorLanesBlock = block({ type: 'vendorLanes' });
export const LiveTablesBlock = block({ type: 'liveTables' });
export const WinnersBlock = block({ type: 'winners' }, { calls: wins });
export const Winners = page('/winners', { calls: wins });
export const WinnersEmpty = page('/winners');
export const GameModal = modal('game', {
  useProps() {
    const game = useFirstGame();
    return game && { game };
  },
});
export const GameModalOfAClosedGame = modal('game', {
  useProps() {
    const game = useFirstGame();
    return game && { game: { ...game, maintenance: true } };
  },
});
export const VendorGames = modal('vendorGames', { useProps: useFirstGame });
export const TrialNotice = modal('trialNotice', { persona: 'trial' });
export const HostChat = modal('hostChat', { member, useProps: useFirstHost });
export const HostChatError = modal('hostChat', {
  member,
  useProps: useFirstHost,
  calls: { launchChat: { refuse: 'provider_unavailable', status: 502 } },
});
export const Playing = page('/seamless?gameCode=any', { member });
export const PlayingADemo = page('/seamless?gameCode=any&demo=1', { viewport: 'phone' });
export const DemoOfAGameWithoutOne = page('/seamless?gameCode=any&demo=1', {
  calls: { gameDetails: ({ game, suggestions }) => ({ game: { ...game, demo: false }, suggestions }) },
});
export const PlayingAsAGuest = page('/seamless?gameCode=any', { persona: 'guest' });
export const PlayingAClosedGame = page('/seamless?gameCode=any', { calls: closed });
export const PlayingLoading = page('/seamless?gameCode=any', { member, calls: { launchGame: 'loading' } });
export const PlayingError = page('/seamless?gameCode=any', {
  member,
  calls: { launchGame: { refuse: 'provider_unavailable', status: 502 } },
});
export const PlayingWhereItIsBlocked = page('/seamless?gameCode=any', {
  member,
  calls: { launchGame: { refuse: 'game_region_blocked', status: 403, value: { suggestions: [] } } },
});
