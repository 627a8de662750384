import { expect, test } from 'vitest';
import { seededRandom } from '@/shared/seeded-random';
import { localise } from '@/shared/tenant/localised-text';
import { ownText, withText } from './localised-value';

const LANGUAGES = ['pt-BR', 'en', 'de'];

test.each([
  [undefined, 'pt-BR', 'Oi', 'Oi'],
  ['Oi', 'pt-BR', 'Olá', 'Olá'],
  ['Oi', 'pt-BR', undefined, undefined],
  ['Oi', 'de', 'Hallo', { '*': 'Oi', de: 'Hallo' }],
  [{ '*': 'Oi', de: 'Hallo' }, 'de', undefined, 'Oi'],
  [{ '*': 'Oi', de: 'Hallo' }, 'pt-BR', 'Olá', { '*': 'Olá', de: 'Hallo' }],
  [{ en: 'Hi', fr: 'Salut' }, 'en', undefined, { fr: 'Salut' }],
  [{ pt: 'Oi', en: 'Hi' }, 'pt-BR', 'Olá', { pt: 'Olá', en: 'Hi' }],
  [{ en: 'Hi' }, 'pt-BR', 'Oi', { en: 'Hi', 'pt-BR': 'Oi' }],
  [{ en: 'Hi' }, 'en', undefined, undefined],
  [undefined, 'pt-BR', '', ''],
])('%j with %s set to %j is %j', (value, language, text, expected) => {
  expect(withText(value, language, LANGUAGES, text)).toEqual(expected);
});

test('a variety that the brand also offers is left alone', () => {
  expect(withText({ pt: 'Olá' }, 'pt-BR', ['pt', 'pt-BR'], 'Oi')).toEqual({ pt: 'Olá', 'pt-BR': 'Oi' });
});

test('whatever is typed in one language, each keeps its own text and the site shows it', () => {
  const random = seededRandom('localised');
  for (let run = 0; run < 100; run++) {
    const model = {};
    let value;
    for (let step = 0; step < 12; step++) {
      const language = random.pick(LANGUAGES);
      model[language] = random.pick(['', `text ${step}`, `other ${step}`]) || undefined;
      value = withText(value, language, LANGUAGES, model[language]);
      for (const each of LANGUAGES) {
        expect(ownText(value, each, LANGUAGES)).toBe(model[each]);
        if (model[each]) expect(localise(value, each, LANGUAGES[0])).toBe(model[each]);
      }
    }
  }
});
