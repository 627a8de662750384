import { type Static, Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { amount, amountIn } from '@/shared/api/money-parts';
import { OFFICE_API, OFFICE_READ } from '@/shared/api/office-parts';
import { CsvFile, DAYS, Id, PAGED, PAGING, WHEN } from '@/shared/api/parts';
import { Game, LOBBY_READ, VendorCode } from '@/shared/features/games/endpoints/lobby';
import { WALLET_READ, WALLET_WRITE } from '@/shared/features/wallet/endpoints/wallet';
import { GAME_TYPES } from '@/shared/game-types';
import { oneOf } from '@/shared/schema-parts';
import { GAME_WALLET_GATE, WINNERS_GATE } from '../gates';
import { BET_STATUSES } from '../statuses';

const RESULT = { stake: amount(), win: amount(), net: amount('The win less the stake.') };

const Bet = Type.Object({
  id: Type.String({ description: "The vendor's id of the bet." }),
  round: Type.String(),
  gameCode: Type.String(),
  gameName: Type.String(),
  vassalage: Type.String(),
  gameType: oneOf(GAME_TYPES),
  draw: Type.Optional(Type.String({ description: "A lottery ticket's draw, where the vendor names it." })),
  pick: Type.Optional(Type.String({ description: 'What was bet on, where the vendor names it.' })),
  status: oneOf(BET_STATUSES),
  ...RESULT,
  ...WHEN,
});

const Totals = Type.Object({ count: Type.Integer(), ...RESULT }, { description: 'Of settled bets.' });

const PERIOD = { ...DAYS, gameType: Type.Optional(oneOf(GAME_TYPES)) };

const BET_FILTER = { ...PERIOD, status: Type.Optional(oneOf(BET_STATUSES)) };

const BET_TOTALS = { ...PAGED, totals: Totals, openStake: amount('On bets that are not settled yet.') };

const stale = Type.Optional(
  Type.Boolean({ description: 'The aggregator did not answer, so the latest bets may be missing.' }),
);

export const DAY = { day: Type.String(), dayStr: Type.String({ description: "In the caller's language." }) };

const Ranked = Type.Array(
  Type.Object({
    vo: Type.Object({
      account: Type.String({ description: 'Masked.' }),
      winAmount: amount(),
      betAmount: amount(),
      gameName: Type.String(),
    }),
    game: Type.Optional(Game),
  }),
);

const GameWallets = Type.Object({
  available: amount('In the main wallet.'),
  wallets: Type.Array(
    Type.Object({
      vassalage: Type.String(),
      vendorName: Type.String(),
      balance: Type.Optional(amount('Absent while the vendor does not answer.')),
      pending: amount('On its way in or out, until the vendor says how it went.'),
    }),
    { description: 'Those that have had money.' },
  ),
});

export type Bet = Static<typeof Bet>;
export type Totals = Static<typeof Totals>;
export type Ranked = Static<typeof Ranked>;
export type GameWallets = Static<typeof GameWallets>;

/** Bet records stay readable when the lobby is switched off, so they use the wallet's gate. */
const record = { ...WALLET_READ, moduleId: 'GAMELO3' } as const;

export const betEndpoints = {
  bets: {
    ...record,
    path: '/wps/game/bets',
    summary: "A page of the member's bets, newest first",
    request: Type.Object({ ...BET_FILTER, ...PAGING }),
    response: Type.Object({
      content: Type.Array(Bet),
      ...BET_TOTALS,
      stale,
    }),
  },
  exportBets: {
    ...record,
    path: '/wps/game/bets/export',
    summary: 'The bets as CSV, up to 10,000 rows',
    request: Type.Object(BET_FILTER),
    response: CsvFile,
  },
  profitAndLoss: {
    ...record,
    path: '/wps/game/profit',
    summary: "The member's settled bets, added up by day and by game type",
    request: Type.Object(PERIOD),
    response: Type.Object({
      days: Type.Array(Type.Object({ ...DAY, ...Totals.properties })),
      types: Type.Array(Type.Object({ gameType: oneOf(GAME_TYPES), ...Totals.properties })),
      totals: Totals,
      stale,
    }),
  },
  exportProfitAndLoss: {
    ...record,
    path: '/wps/game/profit/export',
    summary: 'Profit and loss by day, as CSV',
    request: Type.Object(PERIOD),
    response: CsvFile,
  },
  rankList: {
    ...LOBBY_READ,
    path: '/wps/relay/GCSGAME_getRankList',
    summary: "The latest wins, and each member's biggest of the last seven days",
    gate: WINNERS_GATE,
    request: Type.Object({
      gameCategory: Type.Optional(oneOf(['ALL', ...GAME_TYPES])),
      limitNum: Type.Optional(Type.Integer({ minimum: 1, maximum: 20 })),
    }),
    response: Type.Object({ winners: Ranked, leaders: Ranked }),
  },
  gameWallets: {
    ...WALLET_READ,
    path: '/wps/wallet/gameWallets',
    summary: "The member's money at vendors",
    gate: GAME_WALLET_GATE,
    response: GameWallets,
  },
  walletTransfer: {
    ...WALLET_WRITE,
    path: '/wps/relay/GCS_walletTransfer',
    summary: "Move money into a vendor's wallet, or out of it",
    protection: ['stake', 'owed'],
    gate: GAME_WALLET_GATE,
    movesMoney: true,
    request: Type.Object({ vassalage: VendorCode, direction: oneOf(['in', 'out']), amount: amountIn() }),
    response: Type.Object({
      status: oneOf(['done', 'pending'], { description: 'A pending one is asked about until it is final.' }),
    }),
  },
  recallAll: {
    ...WALLET_WRITE,
    path: '/wps/wallet/gameWallets/recall',
    summary: 'Bring back all that is at vendors. Repeating it is harmless',
    protection: ['owed'],
    gate: GAME_WALLET_GATE,
    request: Type.Object({}),
    response: GameWallets,
  },
  findBets: {
    ...OFFICE_READ,
    path: `${OFFICE_API}/bets`,
    summary: "Look up the brand's bets",
    request: Type.Object({
      search: Type.Optional(
        Type.String({ maxLength: 255, description: "A whole username, game code, round or bet's id." }),
      ),
      memberId: Type.Optional(Id),
      ...BET_FILTER,
      ...PAGING,
    }),
    response: Type.Object({
      content: Type.Array(
        Type.Object({
          ...Bet.properties,
          member: Type.Object({ id: Type.String(), account: Type.String() }),
        }),
      ),
      ...BET_TOTALS,
    }),
  },
} satisfies Record<string, Endpoint>;
