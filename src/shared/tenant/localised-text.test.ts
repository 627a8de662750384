import { expect, test } from 'vitest';
import { localise } from './localised-text';

test.each([
  ['its own', { 'pt-BR': 'oi', pt: 'olá', en: 'hi' }, 'oi'],
  ["its language's, without the region", { en: 'hi', pt: 'olá' }, 'olá'],
  ['the one for other languages', { '*': 'olá', en: 'hi' }, 'olá'],
  ['the English one, also in place of an empty one', { vi: 'chào', 'pt-BR': '', en: 'hi' }, 'hi'],
  ["the one in the brand's default language", { th: 'หวัดดี', vi: 'chào' }, 'chào'],
  ['the first written', { th: 'หวัดดี', ja: 'やあ' }, 'หวัดดี'],
  ['the one for every language', 'Lantern', 'Lantern'],
])('of a text per language, pt-BR takes %s', (_, text, expected) => {
  expect(localise(text, 'pt-BR', 'vi')).toBe(expected);
});
