import { describe, expect, test } from 'vitest';
import { localise } from '@/shared/tenant/localised-text';
import { resolveWording } from '@/shared/wording/catalogue';
import { identity } from '../support/folders';
import { load, problemsOf } from '../support/load';
import { startServer } from '../support/server';

describe('currencies', () => {
  const inCurrency = (currency) => ({ 'tenant.json': identity('demo', { currency }) });

  test.each([
    ['xcg', 2],
    ['ZWG', 2],
    ['SLE', 2],
    ['VED', 2],
    ['VES', 2],
    ['MGA', 2],
    ['IDR', 2],
    ['IQD', 3],
    ['ISK', 0],
  ])('%s is current, with %i decimals', async (code, decimals) => {
    const { tenant, problems } = await load(inCurrency(code));
    expect(problems).toEqual([]);
    expect(tenant.currency).toEqual({ code: code.toUpperCase(), decimals });
  });

  test.each([
    ['ANG', 'XCG'],
    ['BGN', 'EUR'],
    ['CUC', 'CUP'],
  ])('a brand in %s, which is withdrawn, is still served and hears of %s', async (code, successor) => {
    const { tenant, problems } = await load(inCurrency(code));
    expect(tenant.currency).toEqual({ code, decimals: 2 });
    expect(problems).toMatchObject([
      { severity: 'warning', line: 7, message: expect.stringMatching(`withdrawn.*${successor}`) },
    ]);
  });

  test.each([
    ['HRK', /^error .*withdrawn.*EUR/],
    ['SLL', /^error .*withdrawn.*SLE/],
    ['ZWL', /^error .*withdrawn.*ZWG/],
    ['VEF', /^error .*withdrawn.*VES/],
    ['RMB', /^error .*not an ISO 4217/],
  ])('%s is refused with its cause', async (code, message) => {
    expect(await problemsOf(inCurrency(code))).toEqual([expect.stringMatching(message)]);
  });
});

describe('language tags', () => {
  const offering = (languages, files) => ({ 'tenant.json': identity('demo', { languages }), ...files });

  const CHINESE = {
    'locales/zh_hk.json': { 'nav.home': '主頁甲' },
    'locales/zh-TW.json': { 'nav.home': '首頁乙' },
  };

  async function pageOf(get, query, headers) {
    const { body } = await get('demo.example', `/${query}`, headers);
    return [/<html lang="(.*?)"/.exec(body)[1], ...new Set(body.match(/主頁甲|首頁乙|Awlo/g))];
  }

  test("any language of IANA's registry is served, and the selector has its name", async () => {
    const files = offering(['en', 'BCI'], { 'locales/bci.json': { 'nav.home': 'Awlo' } });
    expect(await problemsOf(files)).toEqual([]);
    const { get } = await startServer({ demo: files });
    expect(await pageOf(get, '', { 'accept-language': 'bci-CI' })).toEqual(['bci', 'Awlo']);
    expect((await get('demo.example', '/')).body).toContain('"name":"Baoulé"');
  });

  test.each(['xx', 'zzz', 'und', 'english'])('%s is refused, in the list and as a file', async (tag) => {
    expect(await problemsOf(offering(['en', tag], { [`locales/${tag}.json`]: {} }))).toEqual([
      expect.stringContaining('not a language tag'),
      expect.stringContaining('not a language tag'),
    ]);
  });

  test.each([[['en', 'zh-TW', 'zh-HK']], [['en', '*']]])(
    'Hong Kong and Taiwan each get their own wording on a brand with %j',
    async (languages) => {
      expect(await problemsOf(offering(languages, CHINESE))).toEqual([]);
      const { get } = await startServer({ demo: offering(languages, CHINESE) });
      const [hongKong, taiwan] = [
        ['zh-HK', '主頁甲'],
        ['zh-TW', '首頁乙'],
      ];
      expect(await pageOf(get, '?lang=zh-HK')).toEqual(hongKong);
      expect((await get('demo.example', '/')).body).toContain('"name":"中文（香港）"');
      expect(await pageOf(get, '?lang=zh_tw')).toEqual(taiwan);
      for (const [asked, page] of [
        ['zh-hk', hongKong],
        ['zh-Hant-HK', hongKong],
        ['zh-MO', hongKong],
        ['zh-Hant-TW', taiwan],
      ])
        expect(await pageOf(get, '', { 'accept-language': asked }), asked).toEqual(page);
    },
  );

  test.each([
    ['zh-TW', 'zh-Hant'],
    ['zh-Hant', 'zh-TW'],
    ['zh-TW', 'zh-Hant-TW'],
  ])('a brand that offers %s reads files and texts marked %s', async (offered, written) => {
    const { tenant, problems } = await load(
      offering(['en', offered], { [`locales/${written}.json`]: { 'nav.home': '首頁乙' } }),
    );
    expect(problems).toEqual([]);
    const wording = resolveWording(offered, 'site', tenant);
    expect(wording['nav.home']).toBe('首頁乙');
    expect(wording['nav.menu']).toBe(resolveWording('zh-Hant', 'site')['nav.menu']);
    expect(localise({ en: 'Hi', zh: '简', [written]: '繁' }, offered, 'en')).toBe('繁');
  });

  test("a text takes its own region's words, then its script's, then another region's, before English", () => {
    const text = { en: 'Hi', 'zh-Hans': '简', 'zh-TW': '台' };
    expect(localise({ ...text, 'zh-Hant': '繁', 'zh-HK': '港' }, 'zh-HK', 'en')).toBe('港');
    expect(localise({ ...text, 'zh-Hant': '繁' }, 'zh-HK', 'en')).toBe('繁');
    expect(localise(text, 'zh-HK', 'en')).toBe('台');
  });
});
