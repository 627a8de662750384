import { expect } from '@playwright/test';
import { hydrated, test, visit } from '../support/browser';
import { openOffice } from '../support/desk';
import { flag } from '../support/folders';
import { enter, newIdentity, PASSWORD, playerAt } from '../support/player';
import { startTranslating, TRANSLATOR_MANNERS } from '../support/translator';

const BY_SMS = { 'whitelabel.json': ['MOBILENUMREG3', 'REGMOBVERF3'].map((name) => flag(name, '1')) };

for (const [at, manner] of TRANSLATOR_MANNERS.entries()) {
  test(`forms work and figures stay current under a translator that ${manner}`, async ({
    page,
    addBrand,
  }) => {
    const url = await addBrand(`translated${at}`, BY_SMS);
    const player = playerAt(page);
    const press = (name, within = player.dialog) => within.getByRole('button', { name }).click();
    await visit(page, `${url}register`);
    await player.dialog.getByRole('tab', { name: /mobile/i }).click();
    await player.fill({ mobileNum: '+44 7400 123456' });
    await startTranslating(page, manner);
    await press(/^SEND CODE$/);
    const wait = player.dialog.getByRole('button', { name: /^[A-Z ]+\d:\d\d$/ });
    await expect(wait).toBeDisabled();
    const first = await wait.textContent();
    await expect(wait).not.toHaveText(first, { ignoreCase: true });
    expect(await player.lastMessage()).toMatch(/\d{6}/);

    await enter(page, url, { username: 'alice', balance: '5' }, '/member/deposit');
    await startTranslating(page, manner);
    const main = page.getByRole('main');
    const balance = player.header.getByRole('group', { name: 'Balance' });
    await expect(balance).toContainText('€5.00');
    for (const [typed, read] of [
      ['20', '€20.00'],
      ['10,50', '€10.50'],
    ]) {
      await main.getByRole('textbox', { name: /^AMOUNT/ }).fill(typed);
      await expect(main).toContainText(`ADDED TO YOUR WALLET${read}`);
    }
    await press(player.say('deposit.go.cashier'), main);
    await press(/^PAY$/, main);
    await expect(balance).toContainText('€15.50');
  });
}

test('a page that is translated before its scripts come still signs in', async ({
  page,
  server,
  expectedErrors,
}) => {
  // React says that the page is not as the server sent it, and draws it again.
  expectedErrors.push(/React error #418/);
  const { username } = newIdentity();
  const player = playerAt(page);
  let release;
  const translated = new Promise((done) => (release = done));
  await page.route('**/browser-entry-*.js', (route) => translated.then(() => route.continue()));
  await page.goto(server.url('aurora'), { waitUntil: 'domcontentloaded' });
  await player.sandbox('members', { username, password: PASSWORD });
  await startTranslating(page);
  release();
  await hydrated(page);
  await player.header.getByRole('button', { name: /^SIGN IN$/ }).click();
  await player.dialog.getByRole('textbox', { name: /^USERNAME/ }).fill(username);
  await player.dialog.locator('[type=password]').fill(PASSWORD);
  await player.dialog.getByRole('button', { name: /^SIGN IN$/ }).click();
  await expect(player.header).toContainText(username, { ignoreCase: true });
});

test('the back office works translated', async ({ page, context, addBrand }) => {
  const url = await addBrand('translated-desk', {});
  await enter(page, url, { username: 'alice', balance: '5' }, '/');
  const desk = await openOffice(context, url);
  await desk.go('Members');
  await startTranslating(desk.page, TRANSLATOR_MANNERS[1]);
  await desk.page
    .getByRole('main')
    .getByRole('link', { name: /^ALICE$/ })
    .click();
  await desk.page.getByRole('button', { name: /^ADD MONEY$/ }).click();
  const dialog = desk.page.getByRole('dialog');
  await dialog.getByLabel('Amount').fill('10,50');
  await expect(dialog).toContainText(/THAT IS .€10\.50/);
  await dialog.getByLabel('Reason').fill('Goodwill');
  await dialog.getByRole('button', { name: /^ADD MONEY$/ }).click();
  await expect(desk.page.getByRole('main')).toContainText('€15.50');
});
