import { expect } from '@playwright/test';
import sharp from 'sharp';
import { lowestContrast } from '@/shared/theme/colour';
import { expectAccessible } from '../support/axe';
import { expectNoSidewaysScroll, test, visit } from '../support/browser';
import { identity } from '../support/folders';

const DEADLINE = '2031-07-01T18:00:00Z';
const LONG = 'Verantwortungsbewusstes Glücksspielvergnügen beginnt hier';
const buttons = [{ label: 'Read the terms', link: '/help' }];
const snow = { image: 'snow.png', alt: 'Snow' };
const items = ['One', 'Two', 'Three'].map((title) => ({ title, text: LONG, icon: 'star' }));

const BLOCKS = [
  {
    type: 'hero',
    eyebrow: 'New',
    title: LONG,
    text: LONG,
    ...snow,
    buttons,
    smallPrint: '18+. Terms apply.',
  },
  { type: 'cards', title: 'Cards', items: items.map((item) => ({ ...item, link: '/help', label: 'More' })) },
  { type: 'steps', title: 'Steps', items, style: { background: 'brand' } },
  { type: 'image', image: 'snow.png', alt: '', caption: 'A caption', link: '/help' },
  { type: 'video', title: 'How to play', url: 'youtu.be/aB3_dE-6hI9' },
  { type: 'faq', items: [{ question: 'Why?', answer: 'For fun.' }] },
  {
    type: 'table',
    title: 'Fees',
    headers: ['Way', 'Time', 'Notes', 'Fee'],
    rows: [['Card', LONG, LONG, '2%']],
  },
  { type: 'countdown', title: 'The final', to: DEADLINE, endedText: 'Entries are closed.' },
  { type: 'gameRail', title: 'Cups', tag: 'trophy', limit: 2, link: '/sports?tag=trophy' },
  { type: 'callToAction', title: 'Ready?', buttons },
];

const COLUMNS = [
  [{ type: 'countdown', title: 'Cup', to: '2032-07-01', style: { background: 'dark' } }],
  [{ type: 'gameRail', title: 'Tournaments', tag: 'trophy' }],
  ['banners'],
  [{ type: 'cards', items }],
];

async function brandFiles(id) {
  const white = sharp({ create: { width: 1600, height: 900, channels: 3, background: 'white' } });
  return {
    'tenant.json': identity(id, { languages: ['en', 'ar'] }),
    'assets/snow.png': await white.png().toBuffer(),
    'pages/offer.json': { title: 'Offer', blocks: BLOCKS },
    'pages/narrow.json': { title: 'Narrow', blocks: [{ type: 'columns', columns: COLUMNS }] },
  };
}

/** White against the palest pixel behind the hero's words. Axe cannot judge text on a picture. */
async function heroContrast(page) {
  const words = page.locator('[data-part=hero] div:has(> [data-part=small-print])');
  const shot = await words.screenshot({ style: '[data-part=hero] :is(h1, p, a), [data-bar] { opacity: 0 }' });
  const { channels } = await sharp(shot).removeAlpha().stats();
  return lowestContrast('#ffffff', [`#${Buffer.from(channels.map(({ max }) => max)).toString('hex')}`]);
}

/** Runs in the browser. The words that are split between two lines, or stick out of their box. */
function misfits(elements) {
  return elements.flatMap((element) => {
    const words = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
    const isSplit = words.some((word) => {
      const range = document.createRange();
      range.selectNode(word);
      return range.getClientRects().length > 1;
    });
    return isSplit || element.scrollWidth > element.clientWidth ? [element.textContent] : [];
  });
}

test(
  'content blocks are accessible at both widths, and work',
  { tag: '@pictures' },
  async ({ page, addBrand }) => {
    const url = `${await addBrand('blocks', await brandFiles('blocks'))}offer`;
    const outside = [];
    await page.route(/^https:/, (route) => {
      outside.push(new URL(route.request().url()).host);
      return route.fulfill({ contentType: 'text/html', body: '<title>A stand-in player</title>' });
    });
    await page.clock.setFixedTime(Date.parse(DEADLINE) - 90_061_000);
    for (const [width, language] of [
      [1440, 'ar'],
      [360, 'en'],
    ]) {
      await page.setViewportSize({ width, height: 900 });
      await visit(page, `${url}?lang=${language}`);
      expect(await heroContrast(page)).toBeGreaterThanOrEqual(4.5);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    }

    await page.getByRole('group', { name: 'Fees' }).evaluate((table) => table.scrollTo(9999, 0));
    await page.getByRole('cell', { name: '2%' }).scrollIntoViewIfNeeded();
    await expect(page.getByRole('rowheader', { name: 'Card' })).toBeInViewport({ ratio: 0.99 });

    await expect(page.getByRole('timer')).toHaveText('01 Days 01 Hours 01 Minutes 01 Seconds');
    await page.clock.setFixedTime(Date.parse(DEADLINE));
    await expect(page.getByText('Entries are closed.')).toBeVisible();

    expect(outside).toEqual([]);
    await page.getByRole('link', { name: /How to play/ }).click();
    await expect(page.getByTitle('How to play')).toBeFocused();
    await expect.poll(() => outside).toEqual(['www.youtube-nocookie.com']);

    await page.setViewportSize({ width: 1440, height: 900 });
    await expect(page.getByRole('button', { name: 'Next' })).toHaveCount(0);
    await page.getByRole('link', { name: /See all/ }).click();
    const games = page.getByRole('main').locator('[data-part=game-tile]');
    await expect(page.getByRole('button', { name: 'trophy', pressed: true })).toBeVisible();
    await expect(games.first()).toContainText('Cup Final');
    await expect(games.filter({ hasNotText: 'Cup Final' })).toHaveCount(0);

    await visit(page, new URL('narrow', url).href);
    const words = page.locator('[role=timer] > span, [data-part=section-title]');
    await expect(words).toHaveText([/365 Days/, /Hours/, /Minutes/, /Seconds/, 'Tournaments']);
    expect(await words.evaluateAll(misfits)).toEqual([]);

    await page.getByRole('link', { name: /See all/ }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Trophy');
    await expect(page).toHaveTitle(/^Trophy · /);
  },
);

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a question opens, a video is a link, and a countdown gives its date', async ({ page, addBrand }) => {
    await page.goto(`${await addBrand('plainblocks', await brandFiles('plainblocks'))}offer`);
    await expect(page.getByText('For fun.')).toBeHidden();
    await page.getByText('Why?').click();
    await expect(page.getByText('For fun.')).toBeVisible();
    await expect(page.getByRole('link', { name: /How to play/ })).toHaveAttribute(
      'href',
      /youtube.com\/watch/,
    );
    await expect(page.locator('time')).toContainText('July 1, 2031');
    await expect(page.getByRole('timer')).toBeHidden();
  });
});
