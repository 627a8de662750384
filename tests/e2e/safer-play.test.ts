import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { expectNoSidewaysScroll, visit } from '../support/browser';
import { openOffice } from '../support/desk';
import { picture } from '../support/money';
import { enter, newIdentity, PASSWORD, playerAt } from '../support/player';
import { spin } from '../support/slot';
import { test } from '../support/timed';

const PHONE = { width: 360, height: 740 };
const ADULT = { fullname: 'Ana Example', birthday: '1990-12-31' };

const roundsOf = (page) =>
  page.frameLocator('iframe').getByRole('table', { name: 'Your last rounds' }).locator('tbody tr');

async function registerAtAurora(page, server) {
  const [player, { username, email }] = [playerAt(page), newIdentity()];
  await visit(page, server.url('aurora', '/register'));
  await player.fill({ username, email, password: PASSWORD, confirmPassword: PASSWORD, ...ADULT });
  await player.agree();
  await player.press('register.action');
  await expect(player.menu).toContainText(username);
  return { player, username };
}

async function openFirstSlot(page, url) {
  await visit(page, url);
  const { content } = await page.evaluate(
    async () => (await (await fetch('/wps/relay/GCSGAME_gameList?gameType=RNG')).json()).value,
  );
  await visit(page, new URL(`/seamless?gameCode=${content[0].gameCode}`, url).href);
  await expect(page.frameLocator('iframe').getByRole('group').first()).toBeVisible();
}

test('on aurora a new player gets from registration to a game without staff, and keeps to her limit', async ({
  page,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 403/);
  await page.setViewportSize(PHONE);
  const { player } = await registerAtAurora(page, server);
  const main = page.getByRole('main');
  await visit(page, server.url('aurora', '/member/deposit'));
  await player.press('identity.title', main);
  await player.press('identity.pretend');
  await player.press('limit.set', main);
  await player.fill({ amount: '30' });
  await player.press('form.save');
  await player.fill({ amount: '40' }, main);
  await player.press('deposit.go.cashier', main);
  await expect(main).toContainText('That is over your deposit limit.');
  await player.fill({ amount: '20' }, main);
  await player.press('deposit.go.cashier', main);
  await player.press('cashier.pay', main);
  await expect(main).toContainText(/Your limit leaves .£10\.00/);

  await openFirstSlot(page, server.url('aurora'));
  await player.press('sandbox.play.slot', page.frameLocator('iframe'));
  await expect(roundsOf(page)).toHaveCount(1);
  await main.getByRole('link', { name: 'Safer play' }).click();
  const limit = main.getByRole('group', { name: 'Deposit limit, 24 hours' });
  await player.press('form.change', limit);
  await player.fill({ amount: '100' });
  await player.press('limit.ask');
  await expect(limit).toContainText(/£20\.00. of .£30\.00.*You asked to raise it to .£100\.00/);
  await expect(limit.getByRole('button', { name: 'Confirm' })).toHaveCount(0);
  await expectNoSidewaysScroll(page);
  await page.setViewportSize({ ...PHONE, height: 6000 });
  await expectAccessible(page);
});

test('on tucano the limits from registration are in force, and a game opens without staff', async ({
  page,
  server,
}) => {
  const [player, { serial, cpf }] = [playerAt(page, 'pt-BR'), newIdentity()];
  await visit(page, server.url('tucano', '/register?lang=pt-BR'));
  await player.fill({
    ...ADULT,
    mobileNum: `(11) 96123-45${serial}`,
    password: PASSWORD,
    confirmPassword: PASSWORD,
  });
  await player.fill({ cpf, lossLimit: '100', timeLimit: '90' });
  await player.enterSentCode();
  await player.agree();
  await player.press('register.action');
  await expect(player.menu).toBeVisible();
  await openFirstSlot(page, server.url('tucano'));
  await expect(
    page.frameLocator('iframe').getByRole('button', { name: player.say('sandbox.play.slot') }),
  ).toBeVisible();
  await page
    .getByRole('contentinfo')
    .getByRole('link', { name: player.say('help.saferPlay') })
    .last()
    .click();
  await expect(page.getByRole('progressbar')).toHaveCount(2);
});

test('staff verify a document, exclude the member, and export and erase her data', async ({
  page,
  context,
  server,
}) => {
  const { player, username } = await registerAtAurora(page, server);
  await player.choose('help.saferPlay');
  await player.press('form.verify', page);
  await player.dialog
    .locator('[type=file]')
    .setInputFiles({ name: 'id.png', mimeType: 'image/png', buffer: await picture().toBuffer() });
  await player.press('identity.send');
  await expect(player.dialog).toContainText('We have your document');
  await player.press('common.close');

  const desk = await openOffice(context, server.url('aurora'));
  await desk.go('Identities');
  await expect(desk.page.getByRole('main')).toContainText('Ana Example, born 1990-12-31');
  const member = await desk.page.getByRole('link', { name: username }).evaluate(({ href }) => href);
  await desk.act('Verify');
  await expect(page.getByText('Your age and identity are verified.')).toBeVisible();

  await desk.page.goto(member);
  await desk.act('Exclude', { Reason: 'Signs of harm' });
  await expect(page.getByRole('heading', { name: 'You are excluded from play' })).toBeVisible();
  const [file] = await Promise.all([desk.page.waitForEvent('download'), desk.act('Export')]);
  expect(JSON.parse(readFileSync(await file.path(), 'utf8')).members).toMatchObject([{ account: username }]);
  await page.close();
  await desk.act('Erase', { Reason: 'Her request' });
  await expect(desk.page.getByRole('main')).not.toContainText(username);
  await expect(desk.page.getByRole('table', { name: 'Exclusions' })).toContainText('Excluded by staff');
});

test('a reality check comes up over a game, and a time-out in another tab ends the game', async ({
  page,
  context,
  timed,
  expectedErrors,
}) => {
  const url = timed.url('timed');
  await enter(page, url, { username: 'alice', balance: '50' }, '/member/saferPlay');
  const player = playerAt(page);
  const often = page.getByRole('button', { name: '20 minutes', exact: true });
  await often.click();
  await expect(often).toHaveAttribute('aria-pressed', 'true');
  await page.clock.install();
  await openFirstSlot(page, url);
  for (let steps = 0; steps < 2; steps++) await timed.passFiveMinutes();
  const net = await spin(page, 1);
  for (let steps = 0; steps < 2; steps++) await timed.passFiveMinutes();
  await expect(async () => {
    await page.clock.fastForward(60_000);
    await expect(player.dialog).toContainText('20 minutes', { timeout: 2000 });
  }).toPass();
  await expect(player.dialog).toContainText((Math.abs(net) / 100).toFixed(2));
  await page.keyboard.press('Escape');
  await player.press('reality.continue');
  await expect(roundsOf(page)).toHaveCount(1);

  const other = await context.newPage();
  const token = await page.evaluate(() => sessionStorage.getItem('token'));
  await other.addInitScript((value) => sessionStorage.setItem('token', value), token);
  await visit(other, `${url}member/saferPlay`);
  await other.getByRole('button', { name: 'Choose: Time-out' }).click();
  // The game polls its table, and is rightly told that it is over if it asks before its frame goes.
  expectedErrors.push(/status of 410 .*\/wps\/vendor\/table/);
  await playerAt(other).press('stop.timeOut.action');
  await expect(page.getByRole('heading', { name: 'You are on a break' })).toBeVisible();
  await expect(page.locator('iframe')).toHaveCount(0);
  await page.getByRole('main').getByRole('link', { name: 'Withdraw' }).click();
  await expect(page).toHaveURL(/withdraw$/);
});
