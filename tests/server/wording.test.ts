import { describe, expect, test } from 'vitest';
import { resolveWording } from '@/shared/wording/catalogue';
import { createTranslator } from '@/shared/wording/translator';
import { identity } from '../support/folders';
import { load, problemsOf } from '../support/load';
import { startServer } from '../support/server';

async function translator(language, files) {
  const { tenant } = await load({
    'tenant.json': identity('demo', { languages: ['en', language] }),
    ...files,
  });
  return createTranslator(language, resolveWording(language, 'site', tenant)).t;
}

describe("a brand's wording", () => {
  test('overrides flat or nested, under any spelling of the tag', async () => {
    const t = await translator('pt-BR', {
      'locales/PT_br.json': { nav: { home: 'Casa' }, in: { sure_logout: 'Já?' }, 'nav.menu': 'Mais' },
    });
    expect(['nav.home', 'in_sure_logout', 'nav.menu'].map((key) => t(key))).toEqual(['Casa', 'Já?', 'Mais']);
  });

  test("an empty text falls back, to the platform's in that language before the brand's English", async () => {
    const t = await translator('pt-BR', {
      'locales/pt-BR.json': { 'nav.home': '' },
      'locales/en.json': { 'nav.home': 'Start' },
    });
    expect(t('nav.home')).toBe('Início');
  });

  test.each([
    ['pt', ['pt-BR', 'pt-PT'], ['pt-BR', 'pt-PT']],
    ['pt-PT', ['pt-BR', 'pt-PT'], ['pt-PT']],
    ['es-MX', ['es', 'es-MX'], ['es-MX']],
    ['es-MX', ['es'], ['es']],
  ])('in %s, on a brand with %j, shows in %j', async (file, languages, served) => {
    const { tenant } = await load({
      'tenant.json': identity('demo', { languages }),
      [`locales/${file}.json`]: { 'nav.home': 'Ours' },
    });
    expect(languages.filter((tag) => resolveWording(tag, 'site', tenant)['nav.home'] === 'Ours')).toEqual(
      served,
    );
  });

  test('a language of its own falls back to English, key by key', async () => {
    const t = await translator('cs', {
      'locales/cs.json': { 'nav.home': 'Start', 'games.count_other': 'Hry: {count}' },
    });
    expect([t('nav.home'), t('nav.promotions'), t('games.count', { count: 3 })]).toEqual([
      'Start',
      'Promotions',
      'Hry: 3',
    ]);
  });

  test('placeholders are substituted, and everything else shows as typed', async () => {
    const t = await translator('en', {
      'locales/en.json': { 'common.pageOf': "O'Neil & $t(nav.home): {1} > {0}" },
    });
    expect(t('common.pageOf', { 0: '{1} $&', 1: "<b>d'Arc" })).toBe(
      "O'Neil & $t(nav.home): <b>d'Arc > {1} $&",
    );
  });

  test.each([
    [
      { 'games.count_other': '{count} titles' },
      /^warning .*:2 .*plural form is missing. Add games.count_one/,
    ],
    [{ 'common.pageOf': 'Page {0}' }, /^warning .*:2 .*placeholder \{1\} is missing/],
    [{ 'nav.home': 'Home of {brand}' }, /^warning .*nothing fills the placeholder \{brand\}/],
    [{ in_sure_logut: 'Go?' }, /^warning .*Did you mean "in_sure_logout"/],
    [{ 'nav.home': 'A', nav: { home: 'B' } }, /^error .*:4 .*given twice/],
    [{ 'nav.home': ['A'] }, /^error .*expected a text/],
  ])('%j is reported', async (wording, message) => {
    expect(await problemsOf({ 'locales/en.json': wording })).toEqual([expect.stringMatching(message)]);
  });

  test('a language with no wording, and wording for no language, are warned of', async () => {
    expect(
      await problemsOf({ 'tenant.json': identity('demo', { languages: ['is'] }), 'locales/fi.json': {} }),
    ).toEqual([
      expect.stringContaining('wording in fi, which is not offered'),
      expect.stringContaining('no wording in is'),
    ]);
  });
});

describe("a page's language", () => {
  test.each([
    ['/', {}, 'vi'],
    ['/', { 'accept-language': 'cs, pt-PT;q=0.8, en;q=0.5' }, 'pt-BR'],
    ['/', { 'accept-language': 'en-GB', cookie: 'a=1; lang=ar' }, 'ar'],
    ['/?lang=PT_br', { cookie: 'lang=ar' }, 'pt-BR'],
    ['/?lang=EN', {}, 'en'],
    ['/?lang=TY', {}, 'zh-Hant'],
    ['/?lang=cs&lang=fi', { cookie: 'lang=%', 'accept-language': '*' }, 'vi'],
  ])('%s with %j is %s', async (url, headers, language) => {
    const { get } = await startServer({
      demo: { 'tenant.json': identity('demo', { languages: ['vi', '*', 'zh-Hant'] }) },
    });
    const direction = language === 'ar' ? 'rtl' : 'ltr';
    expect((await get('demo.example', url, headers)).body).toContain(
      `<html lang="${language}" dir="${direction}"`,
    );
  });

  test("a call's errors follow its Language header", async () => {
    const { get } = await startServer({ demo: {} });
    expect((await get('demo.example', '/wps/nothing', { language: 'PT' })).json().message).toBe(
      'Não há nada neste endereço.',
    );
  });

  test('interleaved requests for two brands in two languages share nothing', async () => {
    const brand = (id, colour) => ({
      'theme.json': { brand: colour },
      'locales/en.json': { 'nav.home': `${id}-en-home` },
      'locales/pt-BR.json': { 'nav.home': `${id}-pt-BR-home` },
    });
    const colours = { red: '#cc2211', blue: '#1144cc' };
    const { get } = await startServer({ red: brand('red', colours.red), blue: brand('blue', colours.blue) });
    const requests = ['/', '/rng', '/help'].flatMap((path) =>
      ['en', 'pt-BR'].flatMap((language) => ['red', 'blue'].map((id) => ({ path, language, id }))),
    );
    await Promise.all(
      requests.map(async ({ path, language, id }) => {
        const { body, headers } = await get(`${id}.example`, `${path}?lang=${language}`);
        expect(new Set(body.match(/\w+-(en|pt-BR)-home/g))).toEqual(new Set([`${id}-${language}-home`]));
        expect(new Set(body.match(/#cc2211|#1144cc/g))).toEqual(new Set([colours[id]]));
        expect(headers['set-cookie']).toBeUndefined();
      }),
    );
  });
});
