import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { expectNoSidewaysScroll, test, visit } from '../support/browser';
import { flag, identity } from '../support/folders';
import { enter, newIdentity, playerAt } from '../support/player';
import { SLOT } from '../support/slot';

const DICE = { gameCode: 'dice', name: 'Test Dice', vassalage: 'OWN', gameType: 'LIVE' };

/** The sandbox draws this one every 20 seconds. */
const LOTTERY = { gameCode: 'quick', name: 'Quick Three', vassalage: 'OWN', gameType: 'ELOTT' };

/** The part of the window that no bar covers. */
function freeArea(page) {
  return page.evaluate(() => {
    const bar = document.querySelector('nav[data-bar]').getBoundingClientRect();
    return { right: innerWidth, bottom: bar.height ? bar.top : innerHeight };
  });
}

async function expectWithin(locator, { right, bottom }, note) {
  const { x, y, width, height } = await locator.boundingBox();
  expect.soft(Math.min(x, y), note).toBeGreaterThanOrEqual(0);
  expect.soft(x + width, note).toBeLessThanOrEqual(right);
  expect.soft(y + height, note).toBeLessThanOrEqual(bottom);
}

for (const brand of ['aurora', 'lantern', 'tucano']) {
  test(`${brand} has games on a phone's first screen`, async ({ page, server }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    const first = page.locator('main li img[width="300"], main li img[width="92"]').first();
    for (const path of ['/', '/hot', '/rng', '/live', '/sports']) {
      await visit(page, server.url(brand, path));
      await expectWithin(first, await freeArea(page), path);
      if (path !== '/') expect.soft((await first.boundingBox()).y, path).toBeLessThan(380);
      await expectNoSidewaysScroll(page);
    }
  });
}

test("a phone's filters open on request, and stay in sight while one applies", async ({ page, server }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, server.url('aurora', '/rng'));
  const jackpots = page.getByRole('button', { name: 'Jackpots', exact: true });
  await expect(jackpots).toBeHidden();
  await page.getByRole('button', { name: 'Filters' }).click();
  await jackpots.click();
  await expect(page).toHaveURL(/type=jp/);
  await visit(page, page.url());
  await expect(jackpots).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
});

test('each sandbox game shows its outcome and its button together, upright and sideways', async ({
  page,
  addBrand,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  const url = await addBrand('fitting', { 'catalogue.json': [SLOT, DICE, LOTTERY] });
  await enter(page, url, { username: 'alice' }, '/');
  const game = page.frameLocator('iframe');
  const [button, cabinet] = [game.locator('form > button'), game.locator('section').first()];
  const screens = [
    [375, 553],
    [667, 331],
    [568, 320],
    [844, 390],
    [1200, 640],
    [1366, 650],
  ];
  for (const { gameCode } of [SLOT, DICE, LOTTERY]) {
    await visit(page, `${url}seamless?gameCode=${gameCode}`);
    if (gameCode === 'quick') await game.getByRole('textbox').fill('7');
    // She has no money, and being told so must not push the button away.
    await button.click();
    await expect(game.getByRole('alert')).toBeVisible();
    for (const [width, height] of screens) {
      await page.setViewportSize({ width, height });
      const note = `${gameCode} at ${width}×${height}`;
      await expect(async () => {
        await page.evaluate(() => scrollTo(0, 0));
        await cabinet.evaluate(() => scrollTo(0, 0));
        const frame = await page.locator('iframe').boundingBox();
        expect(frame.y + frame.height, note).toBeLessThanOrEqual((await freeArea(page)).bottom + 1);
        for (const part of [cabinet.locator('[role=img], [role=timer]'), game.getByRole('alert'), button])
          await expect(part, note).toBeInViewport({ ratio: 0.99, timeout: 1000 });
      }).toPass({ timeout: 10_000 });
      await expect(
        page.getByRole('link', { name: playerAt(page).say('help.saferPlay') }).first(),
      ).toBeInViewport();
    }
  }
  await page.setViewportSize({ width: 667, height: 331 });
  await expectAccessible(page);
  await playerAt(page).press('games.leave', page);
  await expect(page.locator('nav[data-bar]')).toBeVisible();
});

test('a draw is judged on all its tickets, which can all be seen, and history names draw and pick', async ({
  page,
  addBrand,
}) => {
  const url = await addBrand('tickets', { 'catalogue.json': [LOTTERY] });
  await enter(page, url, { username: 'alice', balance: '10' }, '/seamless?gameCode=quick');
  const game = page.frameLocator('iframe');
  const session = new URL(await page.locator('iframe').getAttribute('src')).hash.slice(1);
  // One on each last digit, so exactly one wins. They are bought at once, early in a draw's sales.
  await expect(game.getByRole('timer')).toHaveText(/00:1[4-9]/);
  await page.evaluate(async (session) => {
    const buy = (pick) =>
      fetch('/wps/vendor/rounds', {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'idempotency-key': `ticket ${pick}` },
        body: JSON.stringify({ session, stake: '1.00', pick }),
      });
    await Promise.all([...'0123456789'].map(buy));
  }, session);
  const status = game.getByRole('status');
  await expect(status).toHaveText(/You hold 10 tickets for draw/);
  const [numero] = /\d+-\d+/.exec(await status.innerText());
  await expect(status).toHaveText(new RegExp(`${numero}.*€9.50. back on .€10.00`));

  const tickets = game.getByRole('row', { name: numero });
  await expect(tickets).toHaveCount(8);
  await game.getByRole('button', { name: 'Next' }).click();
  await expect(tickets).toHaveCount(2);

  await playerAt(page).choose('bets.title');
  const bets = page.getByRole('row', { name: numero });
  await expect(bets).toHaveCount(10);
  await expect(bets.filter({ hasText: /Pick: .?7/ })).toHaveCount(1);
});

test('a rebate is advertised only while it runs, and with its condition', async ({
  page,
  server,
  addBrand,
}) => {
  const main = page.getByRole('main');
  await visit(page, server.url('aurora', '/rng'));
  await expect(main).toContainText('1.2% rebate for VIP 2 and above');
  await visit(page, server.url('lantern', '/rng?lang=en'));
  await expect(main.getByText(/1\.2% rebate$/)).toBeVisible();

  const rebate = { id: 'back', type: 'vip', offer: { kind: 'rebate' } };
  await visit(
    page,
    `${await addBrand('ended', { 'content/promotions.json': [{ ...rebate, endsAt: '2020-01-01' }] })}rng`,
  );
  await expect(main.getByText(/\d games/).first()).toBeVisible();
  await expect(main).not.toContainText('rebate');

  const url = await addBrand('kept', {
    'content/promotions.json': [{ ...rebate, summary: 'Money back', vipLevel: 'level-3' }],
    'content/popups.json': [{ execution: 'B', title: 'Money back', promotion: 'back' }],
  });
  await visit(page, `${url}promotions`);
  await expect(page.getByRole('dialog')).toContainText('For members at VIP 3 or above.');
  await expect(page.locator('#back')).toContainText('For members at VIP 3 or above.');
});

test('a demo that cannot be played says why', async ({ page, addBrand }) => {
  const [main, catalogue] = [page.getByRole('main'), [SLOT, { ...DICE, demo: false }, LOTTERY]];
  const openDemo = (url, { gameCode }) => visit(page, `${url}seamless?gameCode=${gameCode}&demo=1`);
  const british = await addBrand('british', {
    'tenant.json': identity('british', { jurisdiction: 'GB', currency: 'GBP' }),
    'catalogue.json': catalogue,
    'operations.json': { catalogue: { maintenance: [LOTTERY.gameCode] } },
  });
  await openDemo(british, SLOT);
  await expect(main).toContainText('only for members whose age and identity have been verified');
  await openDemo(british, DICE);
  await expect(main).toContainText('This game has no demo.');
  await openDemo(british, LOTTERY);
  await expect(main).toContainText('closed for maintenance');
  await visit(page, `${british}rng`);
  await page.getByRole('button', { name: /^Test Reels/ }).click();
  await expect(page.getByRole('dialog')).toContainText('only for members whose age and identity');
  await enter(
    page,
    british,
    { username: newIdentity().username, role: 'trial' },
    '/seamless?gameCode=slot&demo=1',
  );
  await expect(main).toContainText('only for members whose age and identity');

  await enter(page, british, { username: 'resting' }, '/');
  await page.evaluate(() =>
    fetch('/wps/protection/exclusions', {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${sessionStorage.token}` },
      body: JSON.stringify({ kind: 'timeOut', days: 1 }),
    }),
  );
  await openDemo(british, SLOT);
  await expect(main).toContainText('You are on a break');

  const off = await addBrand('nodemos', {
    'catalogue.json': catalogue,
    'whitelabel.json': flag('DEMOPLAY3', '0'),
  });
  await openDemo(off, SLOT);
  await expect(main).toContainText('This site does not offer demos.');
});
