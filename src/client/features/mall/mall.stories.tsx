import type { Meta } from '@storybook/react-vite';
import { fillIn, inTurn, pressOn } from '@stories/form-play';
import { page } from '@stories/story';
import { POINT_ENTRIES, REDEMPTIONS, STOCKED_MALL } from './story-fixtures';

export default { title: 'Features/Points mall' } satisfies Meta;

const member = {};
const stocked = { member, calls: STOCKED_MALL };

export const ForAGuest = page('/pointMall', { persona: 'guest' });
export const ForAMember = page('/pointMall', stocked);
export const MallEmpty = page('/pointMall', { member, calls: { mall: (mall) => ({ ...mall, items: [] }) } });
export const MallError = page('/pointMall', { calls: { mall: 'error' } });
export const Redeeming = page('/pointMall', {
  ...stocked,
  play: pressOn('#lantern button:enabled', '[name=delivery]'),
});
export const RedeemingRefused = page('/pointMall', {
  ...stocked,
  reply: 'expired',
  play: inTurn(pressOn('#credit button:enabled'), fillIn({ paymentPassword: '135790' })),
});
export const Converting = page('/pointMall', {
  ...stocked,
  play: pressOn('main button:not(article *)', '[name=points]'),
});
export const History = page('/pointMall/history', {
  member,
  calls: { redemptions: { answer: REDEMPTIONS } },
});
export const HistoryEmpty = page('/pointMall/history', { member });
export const Details = page('/pointMall/details', {
  member,
  calls: { pointEntries: { answer: POINT_ENTRIES } },
});
export const DetailsEmpty = page('/pointMall/details', { member });
