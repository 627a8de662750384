import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { expectNoSidewaysScroll, test } from '../support/browser';
import { openOffice } from '../support/desk';
import { BANK } from '../support/money';
import { enter, playerAt } from '../support/player';

test('a deposit that a new limit rules out is cancelled, and of the next only the excess is held', async ({
  page,
  context,
  addBrand,
}) => {
  const url = await addBrand('unpaid', { 'operations.json': { cashier: 'none', bankTransfer: BANK } });
  await page.setViewportSize({ width: 360, height: 740 });
  // With no live events the page is as stale as one that has been asleep.
  await page.route('**/wps/events', () => undefined);
  await enter(page, url, { username: 'alice' }, '/member/deposit');
  const [player, main] = [playerAt(page), page.getByRole('main')];
  async function ask(amount) {
    await player.fill({ amount }, main);
    await player.press('deposit.go.bank', main);
    await expect(player.dialog).toContainText('Pay by');
    await player.press('in_increase_submit');
  }
  await ask('500');
  await expect(main.getByRole('button', { name: 'Pay now' })).toBeVisible();
  await page.evaluate(() =>
    fetch('/wps/protection/limits', {
      method: 'PUT',
      headers: {
        authorization: `Bearer ${sessionStorage.getItem('token')}`,
        'content-type': 'application/json',
      },
      body: JSON.stringify({ kind: 'deposit', period: 'day', amount: '50' }),
    }),
  );
  await player.press('deposit.pay', main);
  await expect(main).toContainText(player.say('deposit.blocked'));
  await expect(player.dialog.or(main.getByRole('button', { name: 'Pay now' }))).toHaveCount(0);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await player.press('form.cancel', main);
  await player.press('deposit.cancel');
  await expect(main).toContainText(/Your limit leaves .?€50.00/);
  await expect(
    main.getByRole('group', { name: player.say('amount.suggestions') }).getByRole('button'),
  ).toHaveText(['€10.00', '€20.00', '€50.00']);

  await ask('50');
  const desk = await openOffice(context, url);
  await desk.go('Deposits');
  await desk.page.getByRole('button', { name: 'Confirm' }).click();
  await expect(desk.page.getByRole('dialog')).toContainText(/leave .?€50.00.? to deposit/);
  await desk.page.keyboard.press('Escape');
  await desk.act('Confirm', { 'Amount that arrived': '50.01' });
  await page.goto(`${url}member/wallet`);
  await expect(main).toContainText(
    /Available to play€50.00.*€0.01.? arrived during a break or over your deposit limit/,
  );
});
