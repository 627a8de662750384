import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { expectNoSidewaysScroll, hydrated, test, visit } from '../support/browser';
import { openOffice } from '../support/desk';
import { enter, PASSWORD, playerAt } from '../support/player';

const NO_BOT_CHECK = { 'operations.json': { botCheck: { provider: 'none' } } };

const text = (html, more) => ({ type: 'richText', html: `<p>${html}</p>`, ...more });

test('a page, a menu link, a redirect and a field are added while serving, and a visitor registers through them', async ({
  page,
  context,
  addBrand,
}) => {
  const url = await addBrand('builder', NO_BOT_CHECK);
  const player = playerAt(page);
  const main = page.getByRole('main');
  const link = player.header.getByRole('link', { name: 'Winter cup' });
  await visit(page, url);
  await expect(link).toHaveCount(0);

  await addBrand('builder', {
    'pages/cup/winter.json': {
      title: 'The winter cup',
      chrome: 'minimal',
      blocks: [
        {
          type: 'columns',
          style: { background: 'brand' },
          columns: [[{ type: 'hero', title: 'Eight weeks, one table' }], ['registerForm']],
        },
      ],
    },
    'layout.json': {
      menus: { top: [{ label: 'Winter cup', link: '/cup/winter' }, '...'] },
      redirects: [{ from: '/cup', to: '/cup/winter' }],
    },
    'register.json': {
      custom: [
        {
          id: 'club',
          type: 'choice',
          label: 'The club you follow',
          options: ['North End', 'Harbour'],
          required: true,
        },
      ],
    },
  });
  await expect(async () => {
    await visit(page, url);
    await expect(link).toBeVisible({ timeout: 1000 });
  }).toPass();
  await link.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Eight weeks, one table');
  await expect(page).toHaveTitle('The winter cup · Brand builder');
  await expect(link).toHaveCount(0);

  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`${url}cup?utm_source=radio`);
  await hydrated(page);
  await expect(page).toHaveURL(`${url}cup/winter?utm_source=radio`);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await player.fill({ username: 'cupfan', password: PASSWORD, confirmPassword: PASSWORD }, main);
  await main.getByLabel('The club you follow').selectOption('Harbour');
  await main.getByRole('checkbox').check();
  await player.press('register.action', main);
  await expect(player.menu).toBeVisible();

  const { page: office, go } = await openOffice(context, url);
  await go('Members');
  await office.getByRole('link', { name: 'cupfan' }).click();
  await expect(office.locator('dt:text-is("The club you follow") + dd')).toHaveText('Harbour');
});

test("a member gets their own blocks, and a guest is brought back to a members' page", async ({
  page,
  browser,
  addBrand,
}) => {
  const members = { audience: ['member'] };
  const url = await addBrand('gated', {
    ...NO_BOT_CHECK,
    'pages/news.json': {
      title: 'News',
      blocks: [
        text('For all'),
        text('For guests', { when: { audience: ['guest'] } }),
        text('For members', { when: members }),
      ],
    },
    'layout.json': { menus: { top: [{ label: 'Club chat', link: 'https://chat.example/', when: members }] } },
    'pages/join.json': { title: 'Join', when: { audience: ['guest'] }, blocks: ['registerForm'] },
    'pages/club.json': { title: 'Club', when: members, blocks: [text('Inside the club')] },
  });
  const paragraphs = page.getByRole('main').locator('p');
  const elsewhere = await browser.newPage();
  await enter(elsewhere, url, { username: 'reader', role: 'member' }, '/news');
  await expect(elsewhere.getByRole('main').locator('p')).toHaveText(['For all', 'For members']);
  await elsewhere.goto(`${url}join`);
  await expect(elsewhere).toHaveURL(url);
  await elsewhere.close();

  await visit(page, `${url}news`);
  await expect(paragraphs).toHaveText(['For all', 'For guests']);
  const player = playerAt(page);
  await player.signIn({ username: 'reader', password: PASSWORD });
  await expect(paragraphs).toHaveText(['For all', 'For members']);
  await expect(player.header.getByRole('link', { name: 'Club chat' })).toBeVisible();
  await player.signOut();

  await visit(page, `${url}club`);
  await player.fill({ username: 'reader', password: PASSWORD });
  await player.press('account.login');
  await expect(paragraphs).toHaveText(['Inside the club']);
  await expect(page).toHaveTitle('Club · Brand gated');
});

test('bands touch, even across a block with nothing to show, and panels in a column do not', async ({
  page,
  addBrand,
}) => {
  const band = (id) => text(id, { id, style: { background: 'brand' } });
  const empty = { type: 'winners', style: { background: 'soft' } };
  const blocks = [
    text('a', { id: 'a' }),
    empty,
    band('b'),
    empty,
    band('c'),
    { type: 'columns', columns: [[band('d'), band('e')]] },
  ];
  await visit(page, `${await addBrand('bands', { 'pages/bands.json': { title: 'Bands', blocks } })}bands`);
  const touches = async (ids) => {
    const [above, below] = await Promise.all([...ids].map((id) => page.locator(`#${id}`).boundingBox()));
    return below.y - above.y - above.height < 1;
  };
  expect([await touches('ab'), await touches('bc'), await touches('de')]).toEqual([false, true, false]);
});
