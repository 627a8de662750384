import { expect } from '@playwright/test';
import { PARTS } from '@/shared/theme/parts';
import { expectAccessible } from '../support/axe';
import { test, visit } from '../support/browser';
import { treeOf } from '../support/flag-sets';
import { ttf, woff2 } from '../support/fonts';
import { flat, mp4 } from '../support/pictures';

const logo = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"><path d="M0 0h90v30z" fill="${fill}"/></svg>`;

const PICTURE = { image: 'a.png', alt: 'Orange' };

const BLOCKS = [
  {
    type: 'hero',
    eyebrow: 'New',
    title: 'Title',
    text: 'Text',
    ...PICTURE,
    buttons: [{ label: 'Help', link: '/help' }],
    smallPrint: 'Terms',
  },
  { type: 'image', ...PICTURE, caption: 'Caption' },
  {
    type: 'cards',
    items: [
      { title: 'One', ...PICTURE },
      { title: 'Two', icon: 'gift' },
    ],
  },
  { type: 'steps', items: [{ title: 'First' }, { title: 'Second' }] },
  { type: 'faq', items: [{ question: 'Why?', answer: 'Because.' }] },
  { type: 'table', headers: ['A'], rows: [['1']] },
  { type: 'video', title: 'Film', video: 'a.mp4' },
  { type: 'countdown', title: 'Soon', to: '2099-01-01' },
];

test('theme.css reaches every documented hook', async ({ page, addBrand }) => {
  const files = {
    'theme.css': `${PARTS.map((name) => `[data-part=${name}]`).join()} { border-radius: 7px }`,
    'whitelabel.json': treeOf({ ONECLICKREG3: true }),
    'pages/all.json': { title: 'All', blocks: BLOCKS },
    'assets/a.png': await flat().png().toBuffer(),
    'assets/a.mp4': mp4(),
  };
  const styled = new Set();
  async function look(url, ready = 'main') {
    await visit(page, url);
    await page.locator(ready).first().waitFor();
    const found = await page
      .locator('[data-part]')
      .evaluateAll((all) => all.map((each) => [each.dataset.part, getComputedStyle(each).borderRadius]));
    expect(found.filter(([, radius]) => radius !== '7px')).toEqual([]);
    for (const [name] of found) styled.add(name);
  }
  const top = await addBrand('hooks', files);
  await look(new URL('/all', top).href);
  await look(new URL('/promotions', top).href);
  const side = await addBrand('hooksaside', { ...files, 'theme.json': { extends: 'pitch' } });
  await look(new URL('/register', side).href, '[role=dialog] input');
  expect([...styled].sort()).toEqual(PARTS.toSorted());
});

test('a locked mode, coloured bars and the brand’s own fonts', async ({ page, addBrand }) => {
  const url = await addBrand('locked', {
    'theme.json': {
      extends: 'folio',
      lockMode: true,
      header: '#102030',
      footer: '#d04a10',
      button: '#ffd400',
      bodyFont: ['regular.woff2', 'bold.ttf'],
    },
    'assets/regular.woff2': woff2(),
    'assets/bold.ttf': ttf({ weight: 700 }),
    'assets/logo.svg': logo('#000'),
    'assets/logo-dark.svg': logo('#fff'),
  });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.addInitScript(() => (localStorage.mode = 'dark'));
  await visit(page, url);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await expect(page.getByRole('button', { name: /Switch to/ })).toHaveCount(0);
  const header = page.getByRole('banner');
  await expect(header).toHaveCSS('background-color', 'rgb(16, 32, 48)');
  await expect(page.getByRole('contentinfo')).toHaveCSS('background-color', 'rgb(208, 74, 16)');
  await expect(header.getByText('Register')).toHaveCSS('background-color', 'rgb(255, 212, 0)');
  const shownLogo = await header.getByRole('img', { name: 'Brand locked' }).getAttribute('src');
  expect(await page.evaluate(async (src) => (await fetch(src)).text(), shownLogo)).toContain('#fff');
  const bold = await page.evaluate(async () =>
    (await document.fonts.load('bold 1em "Brand body"', 'A')).map(({ weight, status }) => [weight, status]),
  );
  expect(bold).toEqual([['700', 'loaded']]);
  await expectAccessible(page);
});
