import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { test, visit } from '../support/browser';
import { openOffice } from '../support/desk';
import { PAY_TO, PAYMENT_PASSWORD } from '../support/money';
import { enter, playerAt } from '../support/player';
import { euros, SLOT, spin } from '../support/slot';

const PHONE = { width: 360, height: 640 };
const paymentPassword = PAYMENT_PASSWORD;

/** Names and figures in a sentence are set in direction marks. */
const marked = (text) => `\u2068${text}\u2069`;

test('money at a studio is shown, and recalled, wherever the balance is spent', async ({
  page,
  addBrand,
  expectedErrors,
}) => {
  const files = { 'operations.json': { wallet: { type: 'transfer' } }, 'catalogue.json': [SLOT] };
  const url = await addBrand('studios', files);
  const account = { username: 'alice', balance: '50', facts: ['hasUpline'], paymentPassword };
  await enter(page, url, account, `/seamless?gameCode=${SLOT.gameCode}`);
  const [player, main] = [playerAt(page), page.getByRole('main')];
  await player.fill({ amount: '50' });
  await player.press('gameWallet.send');
  await expect(player.dialog).toHaveCount(0);
  const left = euros(5000 + (await spin(page, 1)));

  const offer = main.getByRole('status').filter({ hasText: `You have ${marked(left)} at` });
  await visit(page, `${url}member/wallet`);
  await expect(main).toContainText(player.say('funds.inGames') + left);
  await expect(offer).toBeVisible();

  expectedErrors.push(/ERR_FAILED/);
  await page.route('**/funds/consolidated', (route) => route.abort());
  await player.press('wallet.refresh', player.header);
  const stale = main.getByRole('status').filter({ hasText: 'may be out of date' });
  await expect(stale).toContainText('We could not reach the server.');
  await page.unrouteAll();
  await player.press('common.retry', main);
  await expect(stale).toHaveCount(0);

  await visit(page, `${url}member/transfer`);
  await expect(offer).toBeVisible();
  await visit(page, `${url}member/withdraw`);
  await expect(offer).toBeVisible();
  await expectAccessible(page);
  await player.press('gameWallet.recall', offer);
  await expect(player.header).toContainText(left);
  await expect(offer).toHaveCount(0);
});

test('a phone shows how a payment went without scrolling', async ({ page, addBrand }) => {
  await page.setViewportSize(PHONE);
  await enter(page, await addBrand('declined', {}), { username: 'alice' }, '/member/deposit');
  const [player, main] = [playerAt(page), page.getByRole('main')];
  for (const [button, outcome] of [
    ['cashier.fail', 'did not go through'],
    ['cashier.pay', 'has arrived'],
    ['cashier.delay', /has not been confirmed yet|has arrived/],
  ]) {
    await player.fill({ amount: '20' }, main);
    await player.press('deposit.go.cashier', main);
    await player.press(button, main);
    await expect(main.getByText(outcome)).toBeInViewport({ ratio: 1 });
  }
});

test('a refusal gives its own reason, and a way on', async ({ page, context, addBrand, expectedErrors }) => {
  expectedErrors.push(/status of (40[034]|50[03])/);
  const url = await addBrand('refusals', {});
  const account = { username: 'alice', role: 'agent', balance: '9', facts: ['hasUpline'], paymentPassword };
  await enter(page, url, account, '/member/transactions?from=2026-02-01&to=2026-01-01');
  const [player, main] = [playerAt(page), page.getByRole('main')];
  await expect(main.getByRole('alert')).toHaveText(player.say('problem.daysReversed'));

  await visit(page, `${url}agent/profit?from=2020-01-01&to=2026-01-01`);
  await expect(main.getByRole('alert')).toContainText('Choose at most 366 days.');
  await main.getByRole('link', { name: 'Clear the filters' }).click();
  await expect(page).toHaveURL(`${url}agent/profit`);

  await visit(page, `${url}member/bets?page=99`);
  await expect(page).toHaveURL(`${url}member/bets`);
  await page.goBack();
  await expect(page).toHaveURL(`${url}agent/profit`);

  await visit(page, `${url}member/transfer`);
  const failing = (errorCode, message) => ({ json: { success: false, errorCode, message } });
  for (const [reply, shown] of [
    [{ status: 403, body: 'Forbidden' }, 'The request was refused before it reached us (error 403).'],
    [{ status: 503, ...failing('system_maintenance', 'Back soon.') }, 'Back soon.'],
    [{ status: 500, ...failing('server_error', 'Our fault.') }, /^Our fault\. This may have gone through/],
  ]) {
    await page.route('**/wps/**', (route) =>
      route.request().method() === 'POST' ? route.fulfill(reply) : route.continue(),
    );
    await player.fill({ amount: '5', paymentPassword }, main);
    await player.press('form.send', main);
    await expect(main.getByRole('alert')).toHaveText(shown);
  }

  const desk = await openOffice(context, url);
  await desk.go('Today');
  await desk.page.goto(`${url}office/report?from=2020-01-01&to=2026-01-01`);
  await expect(desk.page.getByRole('alert')).toHaveText([/^Choose at most 366 days\./]);
});

test('an item is on sale again as soon as staff reject its redemption', async ({
  page,
  context,
  addBrand,
}) => {
  const points = { validBetPerPoint: '1', items: [{ id: 'cap', title: 'Cap', points: 1, stock: 1 }] };
  const url = await addBrand('shelves', { 'catalogue.json': [SLOT], 'content/points.json': points });
  const account = { username: 'alice', balance: '5', paymentPassword };
  await enter(page, url, account, `/seamless?gameCode=${SLOT.gameCode}`);
  await spin(page, 1);
  await visit(page, `${url}pointMall`);
  const [player, cap] = [playerAt(page), page.getByRole('article', { name: 'Cap' })];
  await player.press('mall.redeem', cap);
  await player.dialog.getByLabel(player.say('field.delivery')).fill('1 Harbour Street');
  await player.fill({ paymentPassword });
  await player.press('mall.redeem');
  await expect(cap).toContainText('Sold out');
  // The cached page is from before the sale.
  await page.reload();
  await expect(cap).toContainText('Sold out');

  const desk = await openOffice(context, url);
  await desk.go('Redemptions');
  await desk.act('Reject', { Reason: 'No such street' });
  await expect(cap).toContainText('1 left');

  await visit(page, `${url}member/messages`);
  await page.getByRole('main').getByText('Cap').first().click();
  await player.press('inbox.delete', page);
  await expect(player.dialog).toContainText(/Delete “.*Cap.*”\?/);
  await player.press('inbox.delete');
  await expect(page.getByRole('main')).toContainText(player.say('inbox.none'));
});

test('a contract ends only after a question that names the other agent, and its page is left', async ({
  page: top,
  context,
  browser,
  addBrand,
}) => {
  const url = await addBrand('parting', {});
  await enter(top, url, { username: 'topagent', role: 'agent' }, '/agent');
  const desk = await openOffice(context, url);
  await desk.go('Agents');
  await desk.page.getByRole('link', { name: 'topagent' }).click();
  await desk.act('Give real-time salary', { Rate: '10' });
  await desk.page.close();
  const sub = await browser.newPage();
  await enter(sub, url, { username: 'subagent', role: 'agent', upline: 'topagent' }, '/agent');
  const [upline, holder] = [playerAt(top), playerAt(sub)];
  async function agree(player, move, within, name) {
    await player.press(`contract.move.${move}`, within);
    await player.press(`contract.move.${move}`, within.getByRole('group', { name }));
  }

  await visit(top, `${url}agent/downline`);
  await top.getByRole('button', { name: 'Offer subagent a contract' }).click();
  await upline.dialog.getByLabel('Rate').fill('2');
  await upline.press('contract.send');
  await agree(holder, 'accept', holder.dialog, /^Accept these terms from .topagent/);
  await sub.getByRole('link', { name: 'Real-time salary' }).click();
  await expect(sub).toHaveURL(/realTimeSalary$/);

  await visit(top, `${url}agent/contracts`);
  await agree(upline, 'requestEnd', top, /^Ask .subagent. to end/);
  await agree(holder, 'accept', holder.dialog, /^End this contract with .topagent/);
  await expect(sub.getByRole('heading', { level: 1 })).toHaveText('Team overview');
  await expect(sub.getByText(holder.say('failure.pageClosed'))).toBeVisible();
  await sub.close();
});

test('a payout account and a referral link go only after a question that names them', async ({
  page,
  addBrand,
}) => {
  const url = await addBrand('asking', {});
  await enter(page, url, { username: 'alice', role: 'agent', paymentPassword }, '/member/payoutAccounts');
  const [player, main] = [playerAt(page), page.getByRole('main')];
  await player.press('payout.add', main);
  await player.fill({ ...PAY_TO, paymentPassword });
  await player.press('form.save');
  for (const answer of ['deposit.keep', 'payout.removeTitle']) {
    await player.press('payout.remove', main);
    await expect(player.dialog).toContainText(`Remove \u2068${PAY_TO.bankName}`);
    await player.press(answer);
  }
  await expect(main).toContainText(player.say('payout.none'));

  await visit(page, `${url}agent/register`);
  await player.fill({ name: 'Flyer' }, main);
  await player.press('link.create', main);
  await player.press('link.share', main);
  await player.press('link.close');
  await expect(player.dialog).toContainText(`End “${marked('Flyer')}”?`);
  await expectAccessible(page);
  await player.press('link.close');
  await expect(page.getByRole('row', { name: 'Flyer' })).toContainText('Ended');
});
