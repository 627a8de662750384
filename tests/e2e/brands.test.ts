import { expect } from '@playwright/test';
import { scriptBudgetOf, scriptsFetched } from '../../scripts/bench/script-weight.js';
import { FAMILY_BRANDS, SAMPLE_BRANDS } from '../../scripts/serve-samples.js';
import { expectAccessible } from '../support/axe';
import { expectNoSidewaysScroll, missingPictures, test, visit } from '../support/browser';

const SITES = [
  ['aurora', 'en'],
  ['tucano', 'pt-BR'],
  ['lantern', 'vi'],
  ['lantern', 'ar'],
];

const MODES = ['light', 'dark'];

/** Checks the page in the mode that it is in, and leaves it in the other, which is checked too. */
async function expectAccessibleInBothModes(page) {
  await expectAccessible(page);
  const html = page.locator('html');
  const other = await html.evaluate(({ dataset }) => {
    localStorage.setItem('mode', dataset.mode === 'dark' ? 'light' : 'dark');
    return (dataset.mode = localStorage.getItem('mode'));
  });
  await expect(html).toHaveCSS('color-scheme', other);
  await expectAccessible(page);
}

for (const [id, language] of SITES) {
  for (const width of [360, 1440]) {
    // A picture is likeliest to push a page sideways on a phone.
    const tag = width === 360 ? '@pictures' : [];
    test(`${id} in ${language} at ${width} px, light and dark`, { tag }, async ({ page, server }) => {
      await page.setViewportSize({ width, height: 800 });
      await page.addInitScript((first) => (localStorage.mode ??= first), MODES[0]);
      for (const [turn, path] of ['/', '/live', '/promotions'].entries()) {
        await visit(page, server.url(id, `${path}?lang=${language}`));
        await expect(page.locator('html')).toHaveCSS('color-scheme', MODES[turn % 2]);
        await expect(page.locator('html')).toHaveCSS('direction', language === 'ar' ? 'rtl' : 'ltr');
        await expectNoSidewaysScroll(page);
        if (width !== 360) expect(await missingPictures(page)).toEqual([]);
        await expectAccessibleInBothModes(page);
      }
      if (id === 'lantern' && width === 1440) {
        const entries = page.getByRole('banner').getByRole('navigation').getByRole('listitem');
        const [first, last] = [await entries.first().boundingBox(), await entries.last().boundingBox()];
        expect(last.y).toBe(first.y);
        // The content starts at 88 px, and an entry has 8 px of padding.
        expect(Math.round(Math.min(first.x, last.x))).toBeGreaterThanOrEqual(80);
      }
      await page.getByRole('main').getByRole('listitem').getByRole('button').first().click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectAccessibleInBothModes(page);
    });
  }
}

for (const [index, id] of FAMILY_BRANDS.entries()) {
  test(
    `${id}'s own pages are accessible and fit the screen`,
    { tag: '@pictures' },
    async ({ page, server }) => {
      const pages = [
        ['/?lang=en', 1440],
        ['/?lang=fr', 360],
        ['/join?lang=fr', 360],
        [['/guides/odds', '/reading/the-wheel'][index], 360],
      ];
      for (const [path, width] of pages) {
        await page.setViewportSize({ width, height: 800 });
        await visit(page, server.url(id, path));
        await expectNoSidewaysScroll(page);
        await expectAccessibleInBothModes(page);
      }
    },
  );
}

for (const id of SAMPLE_BRANDS) {
  test(
    `${id}'s landing page keeps to the JavaScript budget`,
    { tag: '@pictures' },
    async ({ page, server }) => {
      const { scripts, bytes } = await scriptsFetched(page, server.url(id));
      expect(new Set(scripts.map(({ encoding }) => encoding))).toEqual(new Set(['br']));
      expect(bytes).toBeLessThanOrEqual(scriptBudgetOf(id));
    },
  );

  test(`no block of ${id}'s landing page moves down or up a phone's first screen`, async ({
    page,
    server,
  }) => {
    await page.setViewportSize({ width: 412, height: 823 });
    await page.route(/\.js$/, (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
    await page.goto(server.url(id));
    // Until scripts run, a section far down has a guessed height. One on the screen must have its own.
    const guessed = await page.evaluate(() =>
      [...document.querySelectorAll('main > * > [data-block] > *')]
        .filter((each) => getComputedStyle(each).contentVisibility === 'auto')
        .filter((each) => each.getBoundingClientRect().top + 300 < innerHeight)
        .map((each) => each.parentElement.dataset.block),
    );
    expect(guessed).toEqual([]);
  });

  test(`every link and picture on ${id}'s landing page exists`, async ({ page, server }) => {
    await visit(page, server.url(id));
    const statuses = await page.evaluate(() => {
      const urls = [...document.querySelectorAll('a[href^="/"], img')].map(
        (element) => element.href ?? element.src,
      );
      return Promise.all([...new Set(urls)].map(async (url) => [url, (await fetch(url)).status]));
    });
    expect(statuses.length).toBeGreaterThan(30);
    expect(statuses.filter(([, status]) => status !== 200)).toEqual([]);
  });
}

test(
  'a folder added while the server runs is a finished site in its own colour',
  { tag: '@pictures' },
  async ({ page, addBrand }) => {
    await visit(page, await addBrand('fresh', { 'theme.json': { brand: '#e11d48' } }));
    await expect(page.getByRole('heading', { name: 'Welcome to Brand fresh' })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Slots', pressed: true })).toHaveCSS(
      'background-color',
      'rgb(225, 29, 72)',
    );
    await expect(page.getByRole('banner').locator('img').first()).toHaveJSProperty('naturalWidth', 64);
    await expectAccessible(page);
    await page.setViewportSize({ width: 360, height: 740 });
    await expectNoSidewaysScroll(page);
  },
);
