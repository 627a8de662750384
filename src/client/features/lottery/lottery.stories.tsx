import type { Meta } from '@storybook/react-vite';
import { block, page } from '@stories/story';

export default { title: 'Features/Lottery' } satisfies Meta;

const member = {};

export const Lottery = page('/lottery', { member });
export const Vietnamese = page('/vnLottery', { member });
export const SouthEastAsian = page('/seaLottery', { member, viewport: 'phone' });
export const LotteryEmpty = page('/lottery', { member, calls: { lotteryMenu: { answer: [] } } });
export const LotteryLoading = page('/lottery', { member, calls: { lotteryMenu: 'loading' } });
export const LotteryError = page('/lottery', { member, calls: { lotteryMenu: 'error' } });
export const NextDrawsBlock = block({ type: 'nextDraws' });
export const ResultsBlock = block({ type: 'lotteryResults' });
