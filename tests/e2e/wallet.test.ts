import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { TOTP } from 'otpauth';
import { expectAccessible } from '../support/axe';
import { addBrandTo, expectNoSidewaysScroll } from '../support/browser';
import { marquee } from '../support/command';
import { deskAt, openOffice } from '../support/desk';
import { identity } from '../support/folders';
import { BANK, PAY_TO, PAYMENT_PASSWORD, picture } from '../support/money';
import { enter, PASSWORD, playerAt } from '../support/player';
import { test } from '../support/timed';

test(
  'one member goes from a deposit through withdrawals that end as received, timed out, refunded and forced',
  { tag: '@pictures' },
  async ({ page, context, timed }) => {
    test.setTimeout(300_000);
    const wallet = { withdrawal: { fixedFee: '1' }, receiptMinutes: 5 };
    const url = await addBrandTo(timed, 'payday', { 'operations.json': { wallet } });
    await page.setViewportSize({ width: 360, height: 740 });
    await enter(page, url, { username: 'alice', email: 'alice@example.com' }, '/');
    const player = playerAt(page);
    const main = page.getByRole('main');
    const balance = player.header.getByRole('group', { name: 'Balance' });

    await balance.getByRole('link', { name: 'Deposit' }).click();
    await player.fill({ amount: '10,50' }, main);
    await expect(main).toContainText('Added to your wallet€10.50');
    await player.fill({ amount: '1,000,50' }, main);
    await player.press('deposit.go.cashier', main);
    await expect(main.getByRole('alert').first()).toContainText('could be read in two ways');
    await player.fill({ amount: '1,000' }, main);
    await expect(main).toContainText('Added to your wallet€1,000.00');
    await player.press('deposit.go.cashier', main);
    await player.press('cashier.pay', main);
    await expect(balance).toContainText('€1,000.00');

    await main.getByRole('link', { name: 'Withdraw' }).click();
    await player.press('security.setUp', main);
    await player.fill({
      paymentPassword: PAYMENT_PASSWORD,
      confirmPaymentPassword: PAYMENT_PASSWORD,
      oldPassword: PASSWORD,
    });
    await player.press('form.save');
    await player.press('payout.add', main);
    await player.fill({ ...PAY_TO, paymentPassword: PAYMENT_PASSWORD });
    await player.press('form.save');
    await expect(player.dialog).toHaveCount(0);

    const desk = await openOffice(context, url);
    const row = (amount) =>
      main
        .getByRole('listitem')
        .filter({ hasText: `€${amount}.00` })
        .first();
    async function bePaid(amount) {
      await player.fill({ amount, paymentPassword: PAYMENT_PASSWORD }, main);
      await player.press('wallet.withdraw', main);
      await expect(row(amount)).toContainText('Being processed');
      await desk.go('Today');
      await desk.go('Withdrawals');
      await desk.act('Start paying');
      await desk.act('Mark as paid');
      // The prompt arrives by itself.
      await expect(player.dialog).toContainText(`€${amount - 1}.00`);
      await expect(player.dialog.getByRole('timer')).toContainText(/00:0[45]:\d\d/);
    }
    async function dispute(arrived, remaining) {
      await player.press('receipt.no');
      await player.fill({ arrived });
      await expect(player.dialog).toContainText(`Remaining€${remaining}`);
      await player.dialog
        .getByLabel('Add a picture')
        .setInputFiles({ name: 'bank.png', mimeType: 'image/png', buffer: await picture().toBuffer() });
      await player.press('receipt.report');
      await expect(player.dialog).toHaveCount(0);
      await desk.go('Disputes');
    }

    await bePaid('50');
    await player.press('receipt.later');

    await bePaid('100');
    await player.press('receipt.yes');
    await expect(row(100)).toContainText('Received');

    await bePaid('200');
    await dispute('150', '49.00');
    await desk.page.getByRole('button', { name: 'Picture 1' }).click();
    await expect(desk.page.getByRole('img', { name: 'Picture 1' })).toHaveJSProperty('naturalWidth', 40);
    await desk.page.keyboard.press('Escape');
    await desk.act('Refund');
    await expect(row(200)).toContainText(/Refunded.*€49.00/);

    await bePaid('300');
    await dispute('', '299.00');
    await desk.act('Force receipt', { Reason: '<b>Our bank</b> confirms it' });
    await expect(row(300)).toContainText(/Confirmed as paid.*<b>Our bank<\/b> confirms it/);

    await expect(row(50)).not.toContainText('Counted as received');
    await timed.passFiveMinutes();
    await expect(row(50)).toContainText('Counted as received');
    await expect(balance).toContainText('€399.00');
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);

    await main.getByRole('link', { name: 'Transactions' }).click();
    await main.getByRole('button', { name: 'Withdrawals' }).click();
    await expect(main.locator('tbody tr')).toHaveCount(5);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      player.press('history.export', main),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toContain(',Withdrawal refunded,,49.00,699.00,EUR,');
  },
);

test('a transfer whose reply is lost is sent again under its key, and moves once', async ({
  page,
  addBrand,
}) => {
  const url = await addBrand('lossy', {
    'tenant.json': identity('lossy', { currency: 'BRL', languages: ['pt-BR'] }),
  });
  await enter(
    page,
    url,
    { username: 'maria', facts: ['hasUpline'], balance: '100', paymentPassword: PAYMENT_PASSWORD },
    '/member/transfer',
  );
  const player = playerAt(page, 'pt-BR');
  const main = page.getByRole('main');
  const balance = player.header.getByRole('group');
  // The request gets through, and its answer is thrown away.
  await page.evaluate(() => {
    const { send } = XMLHttpRequest.prototype;
    XMLHttpRequest.prototype.send = function (body) {
      if (body) {
        XMLHttpRequest.prototype.send = send;
        this.onloadend = this.onerror;
      }
      send.call(this, body);
    };
  });
  await player.fill({ amount: '10,50', paymentPassword: PAYMENT_PASSWORD }, main);
  await player.press('form.send', main);
  await expect(main.getByRole('alert')).toContainText(player.say('amount.inDoubt'));
  await expect(balance).toContainText('89,50');
  await page.reload();
  await player.fill({ amount: '10,5', paymentPassword: PAYMENT_PASSWORD }, main);
  await player.press('form.send', main);
  await expect(player.field('amount', main)).toHaveValue('');
  await player.press('wallet.refresh', balance);
  await expect(main.locator('tbody tr')).toHaveCount(1);
  await expect(balance).toContainText('89,50');

  await balance.getByRole('button', { name: player.say('wallet.hide') }).click();
  await page.reload();
  await expect(balance.getByRole('button', { name: player.say('wallet.show') })).toHaveText(/^•+[^\d]+$/);
});

test('an admin made by the command confirms a bank transfer, reads a support code and closes the site', async ({
  page,
  context,
  server,
  addBrand,
  expectedErrors,
}) => {
  test.slow();
  expectedErrors.push(/status of 503/);
  const url = await addBrand('branch', { 'operations.json': { cashier: 'none', bankTransfer: BANK } });
  await enter(page, url, { username: '<b>bob</b>' }, '/member/deposit');
  const player = playerAt(page);
  await page.getByRole('button', { name: '€20.00' }).click();
  await player.press('deposit.go.bank', page);
  const reference = await player.dialog.getByLabel('Reference').inputValue();
  await player.press('in_increase_submit');
  await player.press('support.copy', page);
  const code = await page.locator('code').textContent();

  const { stdout } = await marquee(['staff', 'add', 'branch', 'robin'], server.env);
  const desk = deskAt(await context.newPage());
  await desk.page.goto(url + /office\/setup#\S+/.exec(stdout)[0]);
  const secret = await desk.page.getByLabel('Or enter this key').inputValue();
  await playerAt(desk.page).fill({ password: PASSWORD }, desk.page);
  await desk.page.getByLabel('Authenticator code').fill(new TOTP({ secret }).generate());
  await desk.page.getByRole('button', { name: 'Finish' }).click();

  await desk.page.getByRole('link', { name: 'Deposits to confirm' }).click();
  await expect(desk.page.getByRole('row', { name: reference })).toContainText('<b>bob</b>');
  await desk.act('Confirm', { 'Amount that arrived': '19.50' });
  await expect(player.header).toContainText('€19.50');

  await desk.go('Members');
  await desk.page.getByRole('link', { name: '<b>bob</b>' }).click();
  await desk.act('Add money', { Amount: '0.50', Reason: 'Bank charge' });
  await expect(player.header).toContainText('€20.00');
  await expect(desk.page.getByRole('table', { name: 'Audit log' })).toContainText(
    /added .?€0.50.? to .?<b>bob<\/b>.?'s balance.Reason: Bank charge/,
  );

  await desk.go('Support codes');
  await desk.page.getByLabel('Support code').fill(code);
  await desk.page.getByRole('button', { name: 'Read it' }).click();
  await expect(desk.page.getByRole('row', { name: 'Transfer to agent page' })).toContainText(
    'it is for a member who has an agent above them',
  );
  await expectAccessible(desk.page);

  await desk.go('Today');
  await desk.act('Switch maintenance on');
  await expect.poll(async () => (await page.reload()).status()).toBe(503);
  await desk.page.reload();
  await desk.act('Switch maintenance off');
  await desk.page.getByRole('button', { name: 'Sign out' }).click();
  await expect(desk.page.getByRole('heading', { level: 1 })).toHaveText('Staff sign-in');
  expect(await marquee(['ledger', 'verify'], server.env)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('branch owes its members 20.00 EUR'),
  });
});
