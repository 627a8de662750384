import { expect } from '@playwright/test';
import { hydrated, test, visit } from '../support/browser';
import { enter, NEW_PASSWORD, newIdentity, PASSWORD, playerAt } from '../support/player';

const REFUSED = /status of 4\d\d/;

async function reload(page) {
  await page.reload();
  await hydrated(page);
}

const stored = (page) => page.evaluate(() => JSON.stringify([sessionStorage, localStorage, history.state]));

test('signing in returns to the member page, through a forced change, and a plain sign-in goes home', async ({
  page,
  addBrand,
}) => {
  const player = playerAt(page);
  const url = await addBrand('returning', { 'operations.json': { accounts: { weakPasswords: ['123456'] } } });
  await visit(page, `${url}member/bets?gameType=RNG`);
  await expect.poll(() => stored(page)).toContain('signInPrompt');
  await reload(page);
  await player.sandbox('members', { username: 'alice', password: '123456' });
  await player.fill({ username: 'alice', password: '123456' });
  await player.press('account.login');
  await player.fill({ newPassword: NEW_PASSWORD, confirmNewPassword: NEW_PASSWORD });
  await player.press('form.save');
  await expect(player.dialog).toHaveCount(0);
  await expect(page).toHaveURL(`${url}member/bets?gameType=RNG`);
  await player.signOut();

  await visit(page, `${url}member/devices`);
  await player.press('common.close');
  await expect.poll(() => stored(page)).not.toContain('signInPrompt');
  await page.getByRole('contentinfo').locator('a[href^="/help"]').first().click();
  await player.signIn({ username: 'alice', password: NEW_PASSWORD });
  await expect(player.menu).toBeVisible();
  await expect(page).toHaveURL(url);
});

test('signing in from a promotion leads on to that offer', async ({ page, server }) => {
  const player = playerAt(page);
  const { username } = newIdentity();
  await visit(page, server.url('aurora', '/promotions'));
  await player.sandbox('members', { username, password: PASSWORD });
  await page.getByRole('main').locator('li button[aria-haspopup=dialog]').first().click();
  const title = await player.dialog.getByRole('heading').first().innerText();
  await player.press('claim.signIn');
  await player.fill({ username, password: PASSWORD });
  await player.press('account.login');
  await expect(player.dialog).toHaveAccessibleName(title);
  await expect(player.dialog).not.toContainText(player.say('claim.signIn'));
  await player.press('common.close');
  await expect(page).toHaveURL(server.url('aurora', '/promotions'));
});

test('registering with Google from a game opens that game', async ({ page, server, expectedErrors }) => {
  expectedErrors.push(REFUSED);
  const player = playerAt(page);
  await visit(page, server.url('lantern', '/rng?lang=en'));
  await page.getByRole('main').locator('li button[aria-haspopup=dialog]').first().click();
  const name = await player.dialog.getByRole('heading').first().innerText();
  await player.press('games.play');
  await player.dialog.getByRole('button', { name: 'Continue with Google' }).click();
  await page.waitForURL('**/oauth/sandbox?*');
  await hydrated(page);
  await page.getByLabel('Any name').fill(newIdentity().username);
  await player.press('form.continue', page);
  await player.agree();
  await player.press('register.action');
  await expect(page).toHaveURL(/\/seamless\?gameCode=/);
  await expect(page.locator('main h1')).toHaveText(name);
});

test('a reload while a code is awaited reopens the form, without its passwords, until it is closed', async ({
  page,
  server,
}) => {
  const player = playerAt(page);
  const mobileNum = `119612388${newIdentity().serial}`;
  await visit(page, server.url('tucano', '/register?lang=en'));
  await player.fill({ mobileNum, password: PASSWORD, confirmPassword: PASSWORD });
  await player.enterSentCode();
  await player.fill({ fullname: 'Ana Souza' });
  await player.agree();
  expect(await stored(page)).not.toContain(PASSWORD);
  await reload(page);
  await expect(player.field('fullname')).toHaveValue('Ana Souza');
  await expect(player.field('mobileNum')).toHaveValue(mobileNum);
  await expect(player.dialog.getByRole('checkbox').first()).toBeChecked();
  await expect(player.field('password')).toHaveValue('');
  await player.press('common.close');
  await expect.poll(() => stored(page)).not.toContain('Ana Souza');
});

test('a reset by SMS outlasts a reload and five wrong codes, confirms itself and returns', async ({
  page,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSED);
  const player = playerAt(page);
  const { username, serial } = newIdentity();
  const mobileNum = `+55119612377${serial}`;
  await visit(page, server.url('tucano', '/member/devices?lang=en'));
  await player.sandbox('members', { username, password: PASSWORD, mobileNum });
  await player.press('login.forgot');
  await expect(player.field('newPassword')).toBeVisible();
  await player.fill({ mobileNum, newPassword: NEW_PASSWORD });
  await player.enterSentCode();
  await reload(page);
  await player.fill({ newPassword: NEW_PASSWORD });
  for (const verificationCode of '12345') {
    await expect(player.dialog.getByRole('button', { name: /^Resend in/ })).toBeDisabled();
    await player.fill({ verificationCode });
    await player.press('forgot.reset');
    await expect(player.field('verificationCode')).toHaveAccessibleDescription(/not right|used up/);
  }
  await expect(player.field('verificationCode')).toHaveAccessibleDescription(/Ask for a new/);
  await player.enterSentCode();
  await player.press('forgot.reset');
  await expect(page.getByText(player.say('password.changed'))).toBeVisible();
  await expect(page).toHaveURL(/\/member\/devices/);
  expect(await stored(page)).not.toContain(mobileNum);
});

test('the extra check outlasts a reload, and still leads to the member page', async ({
  page,
  context,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSED);
  const player = playerAt(page);
  const { username, serial } = newIdentity();
  await visit(page, server.url('lantern', '/member/devices?lang=en'));
  await player.sandbox('members', { username, password: PASSWORD, mobileNum: `+849123477${serial}` });
  await context.setExtraHTTPHeaders({ 'x-forwarded-for': '203.0.113.77' });
  await player.fill({ username, password: PASSWORD });
  await player.press('account.login');
  await player.enterSentCode();
  expect(await stored(page)).not.toContain(PASSWORD);
  const verificationCode = await player.field('verificationCode').inputValue();
  await reload(page);
  await player.fill({ verificationCode });
  await player.press('form.continue');
  await expect(page).toHaveURL(/\/member\/devices/);
});

test("a member's contact check outlasts a reload", async ({ page, server }) => {
  const player = playerAt(page);
  const { username, email } = newIdentity();
  await enter(page, server.url('aurora'), { username }, '/member/security');
  await page
    .getByRole('listitem')
    .filter({ hasText: /^E-?mail/i })
    .getByRole('button')
    .click();
  await player.fill({ email });
  await player.enterSentCode();
  await reload(page);
  await expect(player.field('email')).toHaveValue(email);
});

test('a reset link outlasts the skip link and a change of language, and once used offers another', async ({
  page,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSED);
  const player = playerAt(page);
  const { username, email } = newIdentity();
  await visit(page, server.url('lantern', '/login?lang=en'));
  await player.sandbox('members', { username, password: PASSWORD, email });
  await player.press('login.forgot');
  await expect(player.field('email')).toBeVisible();
  await player.fill({ username, email });
  await player.press('forgot.sendLink');
  await expect(player.dialog).toContainText(player.say('in_been_out'));
  const [link] = /http\S+#[\w-]+/.exec(await player.lastMessage());
  await visit(page, link);
  await expect(player.field('newPassword', page)).toBeVisible();
  await page.getByRole('link', { name: player.say('nav.skip') }).press('Enter');
  await player.press('language.title', player.header);
  await player.dialog.getByRole('link', { name: 'Tiếng Việt' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'vi');
  const inVietnamese = playerAt(page, 'vi');
  await inVietnamese.fill({ newPassword: NEW_PASSWORD }, page);
  await inVietnamese.press('forgot.reset', page);
  await expect(page.getByText(inVietnamese.say('password.changed'))).toBeVisible();
  // Left unanswered, it would open again over the next form.
  await inVietnamese.closeWelcome();

  await visit(page, link.replace('#', '?lang=en#'));
  await player.fill({ newPassword: PASSWORD }, page);
  await player.press('forgot.reset', page);
  await player.press('forgot.sendLink', page);
  await player.fill({ username, email });
  await expect(player.dialog).not.toContainText(player.say('forgot.back'));
  await player.press('forgot.sendLink');
  await expect(player.dialog).toContainText(player.say('in_been_out'));
});

test('a link that has ended blocks nobody, and a live one reaches a new tab until it is used', async ({
  page,
  context,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSED);
  const register = async (player) => {
    await player.fill({ username: newIdentity().username, password: PASSWORD, confirmPassword: PASSWORD });
    await player.agree();
    await player.press('register.action');
    await player.closeWelcome();
  };
  const first = playerAt(page);
  await visit(page, server.url('lantern', '/register?lang=en&affiliateCode=ENDED'));
  await register(first);
  await first.choose('centre.profile');
  const link = await page.getByLabel(first.say('profile.invitation'), { exact: true }).inputValue();
  const code = new URL(link).searchParams.get('referralCode');
  await first.signOut();

  await visit(page, link);
  await expect.poll(() => stored(page)).toContain(code);
  const tab = await context.newPage();
  const friend = playerAt(tab);
  await visit(tab, server.url('lantern', '/register'));
  await expect(friend.field('affiliateCode')).toHaveValue(code);
  await register(friend);
  expect(await stored(tab)).not.toContain(code);
});

test("an agent's link fills a required referral code", async ({ page, addBrand }) => {
  const player = playerAt(page);
  const url = await addBrand('referred', { 'register.json': { referralCode: { required: true } } });
  await enter(page, url, { username: 'agent', role: 'agent' }, '/member/profile');
  const link = await page.getByLabel(player.say('profile.invitation'), { exact: true }).inputValue();
  await player.signOut();
  await visit(page, link);
  await expect(player.field('referralCode')).toHaveValue(new URL(link).searchParams.get('affiliateCode'));
});
