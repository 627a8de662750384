import { Medal } from 'lucide-react';
import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature } from '@/client/runtime/manifest';
import { WINNERS_GATE } from '@/shared/features/bets/gates';
import { CATEGORIES, GAME_CATEGORIES, LOBBY_GATE } from '@/shared/features/games/categories';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import { HOST_CHAT_GATE, LIVE_FEED_GATE } from '@/shared/features/games/gates';
import type { GameType } from '@/shared/game-types';
import { MEMBERS } from '@/shared/tenant/gate';
import { useGameMenu } from './use-game-menu';

declare module '@/client/runtime/manifest' {
  interface Modals {
    game: { game: Game };
    vendorGames: { vassalage: string; vendorName: string; gameType: GameType };
    trialNotice: object;
    hostChat: { gameCode: string; host: string };
  }
}

const GameListPage = lazyPart('GameListPage', () => import('./list/game-list-page'));
const GameCentrePage = lazyPart('GameCentrePage', () => import('./centre/game-centre-page'));

export const gamesFeature: Feature = {
  routes: [
    ...GAME_CATEGORIES.map((category) => ({
      path: CATEGORIES[category].path,
      gate: CATEGORIES[category].gate,
      title: `category.${category}` as const,
      Page: /SPORTS|COCKFIGHT/.test(category) ? GameCentrePage : GameListPage,
    })),
    {
      path: '/gameListCenter/:vassalage/:gameType',
      title: 'games.vendors',
      gate: LOBBY_GATE,
      unlisted: true,
      Page: lazyPart('VendorPage', () => import('./list/vendor-page')),
    },
    {
      path: '/seamless',
      title: 'games.play',
      gate: LOBBY_GATE,
      unlisted: true,
      Page: lazyPart('SeamlessPage', () => import('./play/seamless-page'), ['unlessBarred']),
    },
    {
      path: '/winners',
      title: 'winners.title',
      gate: WINNERS_GATE,
      Page: lazyPart('WinnersPage', () => import('./winners/winners-page')),
    },
  ],
  menu: [
    {
      id: 'winners',
      menus: ['products'],
      order: 190,
      label: 'winners.title',
      icon: Medal,
      target: { link: '/winners' },
    },
  ],
  useMenu: useGameMenu,
  modals: {
    game: { gate: LOBBY_GATE, Component: lazyPart('GameModal', () => import('./play/game-modal')) },
    vendorGames: {
      gate: LOBBY_GATE,
      Component: lazyPart('VendorGamesModal', () => import('./centre/vendor-games-modal')),
    },
    hostChat: {
      gate: { ...HOST_CHAT_GATE, ...MEMBERS },
      Component: lazyPart('HostChatModal', () => import('./live/host-chat-modal')),
    },
    trialNotice: { Component: lazyPart('TrialNoticeModal', () => import('./play/trial-notice-modal')) },
  },
  blocks: {
    hotGames: { gate: LOBBY_GATE, Component: lazyPart('HotGames', () => import('./hot-games')) },
    categoryRail: { gate: LOBBY_GATE, Component: lazyPart('CategoryRail', () => import('./category-rail')) },
    gameRail: { gate: LOBBY_GATE, Component: lazyPart('GameRail', () => import('./game-rail')) },
    categories: { gate: LOBBY_GATE, Component: lazyPart('CategoryCards', () => import('./category-cards')) },
    vendorLanes: { gate: LOBBY_GATE, Component: lazyPart('VendorLanes', () => import('./vendor-lanes')) },
    winners: {
      gate: WINNERS_GATE,
      Component: lazyPart('WinnersBlock', () => import('./winners/winners-block')),
    },
    liveTables: {
      gate: LIVE_FEED_GATE,
      Component: lazyPart('LiveTables', () => import('./live/live-tables')),
    },
  },
};
