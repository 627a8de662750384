import { expect, test } from 'vitest';
import { normaliseTag, tagsIn } from './tags';

test.each([
  'jackpot,buy-bonus',
  'Jackpot, Buy Bonus,',
  ' JACKPOT ; buy_bonus ; jackpot',
  'jackpot | buy\u00a0bonus',
  'jackpot\nbuy – bonus',
  '#jackpot #buy-bonus',
  '["jackpot", "buy bonus"]',
  'ｊａｃｋｐｏｔ，buy bonus',
  'jackpot、buy bonus',
  '\u200fjackpot، buy bonus\u200b',
])('%j is two tags', (cell) => {
  expect(tagsIn([cell])).toEqual(['jackpot', 'buy-bonus']);
});

test('letters of every script are kept, and a tag that is normal stays as it is', () => {
  const tags = tagsIn(['Nổ hũ, แจ็คพอต', 'İndirim', '24/7, 3+ reels']);
  expect(tags).toEqual(['nổ-hũ', 'แจ็คพอต', 'indirim', '24/7', '3+-reels']);
  expect(tags.map(normaliseTag)).toEqual(tags);
});
