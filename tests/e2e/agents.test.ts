import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { expectNoSidewaysScroll, visit } from '../support/browser';
import { marquee } from '../support/command';
import { openOffice } from '../support/desk';
import { PAYMENT_PASSWORD } from '../support/money';
import { enter, NEW_PASSWORD, playerAt } from '../support/player';
import { test } from '../support/timed';

const goTo = (page, name) =>
  page.getByRole('navigation', { name: 'Agent centre' }).getByRole('link', { name, exact: true }).click();

const figure = (within, name) => within.getByRole('term').getByText(name, { exact: true }).locator('+ dd');

test('two agents negotiate a contract, their member plays, and both find the payout', async ({
  page: top,
  context,
  browser,
  timed,
}) => {
  test.setTimeout(420_000);
  const url = timed.url('timed');
  await enter(
    top,
    url,
    { username: 'topagent', role: 'agent', balance: '20', paymentPassword: PAYMENT_PASSWORD },
    '/agent',
  );
  const desk = await openOffice(context, url);
  await desk.go('Agents');
  await desk.page.getByRole('link', { name: 'topagent' }).click();
  await desk.act('Give real-time salary', { Rate: '10' });
  await desk.page.close();

  const upline = playerAt(top);
  await goTo(top, 'Register centre');
  await upline.fill({ username: 'subagent' }, top.getByRole('main'));
  await top.getByRole('radio', { name: /^Agent/ }).check();
  await upline.press('team.create', top);
  const password = await upline.field('password').inputValue();
  await upline.press('register.kept');

  const sub = await (
    await browser.newContext({ viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' })
  ).newPage();
  const downline = playerAt(sub);
  await visit(sub, url);
  await downline.signIn({ username: 'subagent', password });
  await downline.fill({ newPassword: NEW_PASSWORD, confirmNewPassword: NEW_PASSWORD });
  await downline.agree();
  await downline.press('form.save');
  await expect(sub.getByRole('heading', { level: 1 })).toHaveText('Team overview');
  await expect(sub.getByRole('link', { name: 'Real-time salary' })).toHaveCount(0);

  async function offer(rate) {
    await top.getByRole('button', { name: 'Offer subagent a contract' }).click();
    await upline.dialog.getByLabel('Rate').fill('10.5');
    await upline.press('contract.send');
    await expect(upline.dialog).toContainText('Your own contract pays 10% at these figures.');
    await upline.dialog.getByLabel('Rate').fill(String(rate));
    await expect(figure(upline.dialog, 'Left for you')).toHaveText(`€${1000 - rate * 100}.00`);
    await upline.press('contract.send');
    await expect(downline.dialog.getByRole('cell', { name: `${rate}%` })).toBeVisible();
  }
  await goTo(top, 'Downline');
  await offer(2);
  await expectAccessible(sub);
  await downline.press('contract.move.reject');
  await downline.press('contract.move.reject', downline.dialog.getByRole('group', { name: 'topagent' }));
  await offer(4);
  await downline.press('contract.move.accept');
  await downline.press('contract.move.accept', downline.dialog.getByRole('group', { name: 'topagent' }));
  await goTo(sub, 'Real-time salary');
  await top.getByRole('button', { name: 'Send money to subagent' }).click();
  await upline.fill({ amount: '5', paymentPassword: PAYMENT_PASSWORD });
  await upline.press('form.send');
  await expect(downline.header).toContainText('€5.00');

  await timed.passFiveMinutes();
  const player = await (await browser.newContext({ reducedMotion: 'reduce' })).newPage();
  await enter(
    player,
    url,
    { username: 'alice', upline: 'subagent', balance: '50' },
    '/seamless?gameCode=AG_RNG_1',
  );
  const game = player.frameLocator('iframe');
  await game.getByRole('button', { name: '€10.00' }).click();
  await game.getByRole('button', { name: 'Spin' }).click();
  await expect(game.getByRole('table', { name: 'Your last rounds' })).toBeVisible();
  await player.context().close();
  await timed.passFiveMinutes();

  await expect(downline.header).toContainText('€5.40', { timeout: 30_000 });
  await expect(sub.getByRole('row', { name: /^Total/ })).toContainText('€0.40');
  await expectNoSidewaysScroll(sub);
  await expect(upline.header).toContainText('€15.60');
  await goTo(top, 'My income');
  await top.getByRole('table', { name: 'Statements' }).locator('tbody').getByRole('button').click();
  for (const [name, value] of Object.entries({
    Base: '€10.00',
    Gross: '€1.00',
    'Paid to agents in the team': '-€0.40',
    Commission: '€0.60',
  }))
    await expect(figure(upline.dialog, name)).toHaveText(value);
  await visit(top, `${url}member/transactions`);
  const salary = top.getByRole('row', { name: /Real-time salary/ });
  await expect(salary).toContainText('+€0.60');
  await expect(salary).toContainText(/Period from \d{4}-/);
  expect(await marquee(['ledger', 'verify'], timed.env)).toMatchObject({ code: 0 });

  await visit(top, `${url}agent/profit`);
  await top.getByRole('button', { name: 'Today' }).click();
  await top.getByRole('button', { name: 'Valid bets' }).click();
  await top.getByRole('button', { name: 'subagent' }).click();
  await expect(top).toHaveURL(/\/agent\/profit\?member=[\w-]+&preset=today$/);
  await expect(top.getByRole('list', { name: 'Where you are in the team' })).toHaveText('topagentsubagent');
  await expect(top.getByRole('row', { name: /^alice/ })).toContainText('€10.00');
  const [download] = await Promise.all([top.waitForEvent('download'), upline.press('history.export', top)]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('alice,0.00,0.00,10.00');
  await sub.context().close();
  await top.close();
});

test('a referral link brings a member into the team, and counts them', async ({
  page,
  browser,
  addBrand,
}) => {
  await enter(page, await addBrand('invited', {}), { username: 'inviter', role: 'agent' }, '/agent/register');
  const agent = playerAt(page);
  await agent.fill({ name: '<b>Flyer</b>' }, page.getByRole('main'));
  await agent.press('link.create', page);
  await agent.press('link.share', page);
  await expect(agent.dialog.getByRole('img', { name: 'QR code for <b>Flyer</b>' })).toBeVisible();

  const guest = await browser.newPage();
  const newcomer = playerAt(guest);
  await visit(guest, await agent.dialog.getByLabel('Link', { exact: true }).inputValue());
  await newcomer.fill({ username: 'newcomer', password: NEW_PASSWORD, confirmPassword: NEW_PASSWORD });
  await newcomer.agree();
  await newcomer.press('register.action');
  await expect(newcomer.menu).toBeVisible();
  await visit(guest, new URL('/agent', guest.url()).href);
  await expect(guest.getByRole('heading', { level: 1 })).toHaveText(newcomer.say('notFound.title'));
  await guest.close();

  await page.reload();
  await expect(page.getByRole('row', { name: 'Flyer' }).getByRole('cell')).toContainText([
    '<b>Flyer</b>',
    /\d/,
    /^1$/,
    /^1$/,
  ]);
});
