import { expect, test } from 'vitest';
import { menuLabelOf } from './menu-label';

test('a long title is cut after a whole word, in each language', () => {
  const en = 'The great autumn tournament for everyone who loves roulette, blackjack and poker';
  expect(menuLabelOf({ en, fr: 'Le tournoi' })).toEqual({
    en: 'The great autumn tournament for everyone who loves roulette…',
    fr: 'Le tournoi',
  });
  expect(menuLabelOf(`${'a'.repeat(50)} tournament`)).toBe(`${'a'.repeat(50)}…`);
  expect(menuLabelOf('x'.repeat(60))).toBe('x'.repeat(60));
  expect(menuLabelOf('x'.repeat(61))).toBe(`${'x'.repeat(59)}…`);
});
