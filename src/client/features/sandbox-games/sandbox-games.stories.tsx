import type { Meta } from '@storybook/react-vite';
import { TABLES } from '@stories/fixtures/games';
import { fillIn, typeInto } from '@stories/form-play';
import { page } from '@stories/story';

export default { title: 'Features/Sandbox games' } satisfies Meta;

const PATH = '/sandboxGame#story';

export const Slot = page(PATH, { calls: { sandboxTable: { answer: TABLES.slot } } });
export const SlotWithoutMoney = page(PATH, {
  viewport: 'phone',
  calls: { sandboxTable: { answer: TABLES.slot }, sandboxPlay: { refuse: 'insufficient_balance' } },
  play: fillIn({}),
});
export const Dice = page(PATH, { calls: { sandboxTable: { answer: TABLES.dice } } });
export const Lottery = page(PATH, { calls: { sandboxTable: { answer: TABLES.lottery } } });
export const LotteryWithManyTickets = page(PATH, {
  viewport: 'phone',
  calls: {
    sandboxTable: {
      answer: { ...TABLES.lottery, totalPages: 3, held: { ...TABLES.lottery.held, count: 12 } },
    },
  },
});
export const Over = page(PATH, { calls: { sandboxTable: { refuse: 'game_session_over', status: 410 } } });
export const GameLoading = page(PATH, { calls: { sandboxTable: 'loading' } });
export const ChatRoom = page('/sandboxChat', {
  viewport: 'phone',
  play: typeInto('form input', 'Hello{Enter}', '[role=log] p + p'),
});
