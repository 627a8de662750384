import { expect } from '@playwright/test';
import { DEMO_PASSWORD } from '@/shared/features/sandbox/demo-accounts';
import { hydrated, test, visit } from '../support/browser';
import { flag } from '../support/folders';
import { NEW_PASSWORD, newIdentity, PASSWORD, playerAt } from '../support/player';

const REFUSED = /status of 4\d\d/;

test('a form names what is wrong, keeps what was typed, and ignores the Enter of an input method', async ({
  page,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSED);
  const player = playerAt(page);
  await visit(page, server.url('lantern', '/register?lang=en'));
  await player.field('payeeName').focus();
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.imeSetComposition', { text: 'มีโชค', selectionStart: 5, selectionEnd: 5 });
  await page.keyboard.press('Enter');
  await keyboard.send('Input.insertText', { text: 'มีโชค' });
  await expect(player.field('payeeName')).toHaveValue('มีโชค');
  await expect(player.dialog.getByRole('alert')).toHaveCount(0);

  await player.fill({ username: '1x', password: PASSWORD, confirmPassword: 'other' });
  await page.keyboard.press('Enter');
  await expect(player.dialog.getByRole('alert')).toHaveText([
    /^Use 4–16 letters/,
    'The two do not match.',
    /^Confirm your age/,
  ]);
  await expect(player.field('username')).toBeFocused();

  await player.fill({ username: 'DemoMember', confirmPassword: PASSWORD, affiliateCode: 'NOBODY' });
  await player.agree();
  await player.press('register.action');
  await expect(player.dialog).toContainText('That invitation code is not valid.');
  await player.press('in_increase_submit');
  await player.fill({ affiliateCode: '' });
  await player.press('register.action');
  await expect(player.field('username')).toHaveAccessibleDescription('That username is taken.');
  await expect(player.field('password')).toHaveValue(PASSWORD);
  await player.press('form.clear');
  await expect(player.field('username')).toHaveValue('');
});

test('the countdown follows its deadline through a sleep and a reload', async ({ page, server }) => {
  const player = playerAt(page);
  const mobileNum = `119612399${newIdentity().serial}`;
  const button = player.dialog.getByRole('button', { name: /^Resend in|^Send code/ });
  const secondsShown = async () =>
    /(\d):(\d\d)/
      .exec(await button.innerText())
      .slice(1)
      .reduce((m, s) => m * 60 + Number(s));
  await page.clock.install();
  await visit(page, server.url('tucano', '/register?lang=en'));
  await button.click();
  await expect(player.field('mobileNum')).toHaveAccessibleDescription('Please fill this in.');
  await player.fill({ mobileNum });
  await player.enterSentCode();

  // Like a hidden tab's, the timers fire once for the whole gap.
  await page.clock.fastForward(70_000);
  await expect.poll(secondsShown).toBeLessThanOrEqual(110);
  await page.reload();
  await expect(player.field('mobileNum')).toHaveValue(mobileNum);
  expect(await secondsShown()).toBeLessThanOrEqual(110);
  await page.clock.fastForward(110_000);
  await expect(button).toHaveText('Send code');
});

test('the header form warns of a blank, signs in, and shows a captcha after three failures', async ({
  page,
  addBrand,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSED);
  const player = playerAt(page);
  await visit(page, await addBrand('banded', { 'layout.json': { header: 'banded' } }));
  await player.sandbox('members', { username: 'alice', password: PASSWORD });
  await player.fill({ username: 'alice' }, player.header);
  await page.keyboard.press('Enter');
  await expect(player.dialog).toContainText(player.say('account.incomplete'));
  await player.press('in_increase_submit');
  await player.fill({ password: PASSWORD }, player.header);
  await page.keyboard.press('Enter');
  await player.signOut();

  await player.press('account.login', player.header);
  for (const password of ['one', 'two', 'three']) {
    await expect(player.field('captcha')).toHaveCount(0);
    await player.fill({ username: 'alice', password });
    await player.press('account.login');
    await expect(player.dialog.getByRole('alert')).toHaveText('The account or password is not right.');
  }
  const picture = player.dialog.getByRole('button', { name: 'Show another picture' }).locator('img');
  const first = await picture.getAttribute('src');
  await player.fill({ password: PASSWORD, captcha: '1' });
  await player.press('account.login');
  await expect(player.field('captcha')).toHaveAccessibleDescription(/^Those were not the digits/);
  await expect(picture).not.toHaveAttribute('src', first);
});

test('a weak password must be changed, through a reload and a try at closing the form', async ({
  page,
  addBrand,
}) => {
  const player = playerAt(page);
  await visit(
    page,
    await addBrand('strict', { 'operations.json': { accounts: { weakPasswords: ['123456'] } } }),
  );
  await player.sandbox('members', { username: 'alice', password: '123456' });
  await player.signIn({ username: 'alice', password: '123456' });
  await expect(player.dialog).toContainText(player.say('password.weak'));
  await page.reload();
  await player.press('common.close');
  await expect(player.dialog).toContainText(player.say('in_sure_logout'));
  await player.press('form.cancel');
  await player.fill({ newPassword: NEW_PASSWORD, confirmNewPassword: NEW_PASSWORD });
  await player.press('form.save');
  await expect(page.getByText(player.say('password.changed'))).toBeVisible();
  await expect(player.dialog).toHaveCount(0);
});

test('one click, Google and a trial account each get a visitor in', async ({
  page,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409/);
  const player = playerAt(page);
  await visit(page, server.url('lantern', '/register?lang=en'));
  await player.tab('oneClick');
  await player.agree();
  await player.press('register.action');
  await expect(player.dialog).toContainText(player.say('register.keepTitle'));
  await page.keyboard.press('Escape');
  const account = await player.field('username').inputValue();
  await player.press('register.kept');
  await player.closeWelcome();
  await player.signOut('logout.remember');
  await player.press('account.login', player.header);
  await player.press('login.oneClick');
  await expect(player.menu).toContainText(account);
  await player.signOut('logout.forget');

  await player.press('account.login', player.header);
  await player.dialog.getByRole('button', { name: 'Continue with Google' }).click();
  await page.waitForURL('**/oauth/sandbox?*');
  await hydrated(page);
  await page.getByLabel('Any name').fill(account);
  await player.press('form.continue', page);
  await player.agree();
  await player.press('register.action');
  await player.closeWelcome();
  await player.signOut();

  await visit(page, server.url('lantern', '/member/security'));
  await player.press('login.trial');
  await expect(player.menu).toContainText('Trial');
  await expect(page).toHaveURL(server.url('lantern', '/'));
  await visit(page, server.url('lantern', '/member/security'));
  await expect(page.getByRole('main')).toContainText(player.say('in_need_true_account'));
});

test('without DIRECTREG3 nothing offers to register', async ({ page, addBrand, expectedErrors }) => {
  expectedErrors.push(/status of 404/);
  const player = playerAt(page);
  const url = await addBrand('by-agent', { 'whitelabel.json': [flag('DIRECTREG3', '0')] });
  expect((await visit(page, `${url}register`)).status()).toBe(404);
  await player.press('account.login', player.header);
  await expect(player.dialog).toContainText(player.say('login.askAgent'));
  await expect(page.locator('button', { hasText: 'Register' })).toHaveCount(0);
});

test("an account with a name signs in on a brand that registers only by number, by the form's link or the index's", async ({
  page,
  server,
}) => {
  const player = playerAt(page, 'pt-BR');
  await visit(page, server.url('tucano', '/?lang=pt-BR'));
  await player.press('account.login', player.header);
  await player.press('login.byUsername');
  await player.fill({ username: 'demomember', password: DEMO_PASSWORD });
  await player.press('account.login');
  await player.signOut();
  await page.goto(`http://localhost:${server.port}`);
  await page.locator('a[href*="tucano"]', { hasText: 'demomember' }).click();
  await player.fill({ password: DEMO_PASSWORD });
  await player.press('account.login');
  await expect(player.menu).toContainText('demomember');
});

test("one dialog passes on what was typed and where the focus came from, and Android's Back closes it", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    window.CloseWatcher = class extends window.CloseWatcher {
      constructor() {
        window.watcher = super();
      }
    };
  });
  const player = playerAt(page);
  await visit(page, server.url('aurora'));
  await player.press('account.login', player.header);
  await player.fill({ username: 'alice' });
  await player.press('login.forgot');
  await expect(player.field('email')).toBeFocused();
  await expect(player.field('username')).toHaveValue('alice');
  await page.evaluate(() => window.watcher.requestClose());
  await expect(player.header.getByRole('button', { name: 'Sign in' })).toBeFocused();
});

test('with a mouse, a dialog opens with the focus in its first empty field', async ({ page, server }) => {
  const player = playerAt(page);
  await visit(page, server.url('aurora'));
  await player.press('account.login', player.header);
  await expect(player.field('username')).toBeFocused();
});
