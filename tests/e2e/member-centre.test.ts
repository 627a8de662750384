import { expect } from '@playwright/test';
import { TOTP } from 'otpauth';
import { expectAccessible } from '../support/axe';
import { expectNoSidewaysScroll, test, visit } from '../support/browser';
import { NEW_PASSWORD, newIdentity, PASSWORD, playerAt } from '../support/player';

/** Signs a new member in by the form, and opens a page of the centre. */
async function openCentre(page, server, path, { brand = 'aurora', language = 'en', ...more } = {}) {
  const player = playerAt(page, language);
  const identity = newIdentity();
  await visit(page, server.url(brand, `/login?lang=${language}&username=${identity.username}`));
  await player.sandbox('members', { username: identity.username, password: PASSWORD, ...more });
  await player.fill({ password: PASSWORD });
  await player.press('account.login');
  if (brand === 'lantern') await player.closeWelcome();
  await expect(player.menu).toBeVisible();
  await visit(page, server.url(brand, path));
  return { player, ...identity };
}

test('a member turns on every protection', async ({ page, server }) => {
  const { player, email, serial } = await openCentre(page, server, '/member');
  const row = (title) => page.getByRole('listitem').filter({ has: page.getByText(title, { exact: true }) });
  const oldPassword = PASSWORD;

  await player.press('security.setUp', row('Payment password'));
  await player.fill({ paymentPassword: '135790', confirmPaymentPassword: '135790', oldPassword });
  await player.press('form.save');
  for (const [title, address] of [
    ['Mobile number', { mobileNum: `07400 1299${serial}` }],
    ['E-mail address', { email }],
  ]) {
    await player.press('security.setUp', row(title));
    await player.fill({ ...address, oldPassword });
    await player.enterSentCode();
    await player.press('form.verify');
    await expect(row(title)).toContainText('Verified');
  }
  await player.press('security.setUp', row('Authenticator app'));
  await player.fill({ oldPassword });
  await player.press('form.continue');
  const secret = await player.dialog.getByLabel('Key', { exact: true }).inputValue();
  await player.fill({ verificationCode: new TOTP({ secret }).generate() });
  await player.press('form.verify');
  await player.press('register.kept');
  await expect(page.getByRole('heading', { name: '5 of 5 protections are on' })).toBeVisible();
});

test("a password change leaves the same browser's other tab signed in", async ({
  page,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 401/);
  const { player } = await openCentre(page, server, '/member/profile');
  await player.fill({ nickname: 'Ana' }, page);
  const tab = await page.context().newPage();
  const there = playerAt(tab);
  await visit(tab, server.url('aurora', '/member'));
  await there.press('form.change', tab);
  await there.fill({ oldPassword: PASSWORD, newPassword: NEW_PASSWORD, confirmNewPassword: NEW_PASSWORD });
  await there.press('form.save');
  await expect(tab).toHaveURL(server.url('aurora'));
  await player.press('form.save', page);
  await expect(player.menu).toContainText('Ana');
});

test('a nickname stays text, a name locks, and the avatar changes', async ({ page, server }) => {
  const { player } = await openCentre(page, server, '/member/profile');
  await player.fill({ nickname: '<b>x</b>', fullname: 'Ana Lima' }, page);
  await player.press('form.save', page);
  await expect(player.menu).toContainText('<b>x</b>');
  await expect(player.field('fullname', page)).not.toBeEditable();
  const name = await page
    .getByRole('button', { name: /^Avatar/, pressed: false })
    .first()
    .getAttribute('aria-label');
  const choice = page.getByRole('button', { name, exact: true });
  await choice.click();
  await expect(player.menu.locator('img')).toHaveAttribute(
    'src',
    await choice.locator('img').getAttribute('src'),
  );
});

test('a new tab resumes, a hand-off link signs in another browser, and that one can be signed out', async ({
  page,
  browser,
  server,
}) => {
  const { player, username } = await openCentre(page, server, '/member/devices');
  const tab = await page.context().newPage();
  await visit(tab, server.url('aurora'));
  await expect(playerAt(tab).menu).toContainText(username);
  await tab.close();

  const reply = page.waitForResponse('**/wps/session/handoff');
  await player.press('handOff.show', page);
  await expect(page.getByRole('img', { name: /^QR code for Continue/ })).toBeVisible();
  const phone = await browser.newPage();
  await visit(phone, (await (await reply).json()).value.url);
  await expect(phone.getByText(`You are signed in as ${username}.`)).toBeVisible();
  await expect(phone).toHaveURL(server.url('aurora'));

  await page.reload();
  await player.press('devices.signOutOthers', page);
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(1);
  await playerAt(phone).choose('account.mine');
  await expect(phone.getByText(player.say('account.signedOut'))).toBeVisible();
  await expect(playerAt(phone).field('password')).toBeVisible();
  await phone.close();
});

test('a sign-in from somewhere new is checked once', async ({ page, browser, server }) => {
  const { username } = await openCentre(page, server, '/', { email: 'ana@example.com' });
  const abroad = await browser.newPage({ extraHTTPHeaders: { 'x-forwarded-for': '203.0.113.9' } });
  const player = playerAt(abroad);
  await visit(abroad, server.url('aurora'));
  await player.signIn({ username, password: PASSWORD });
  await expect(player.dialog).toContainText('a•••@example.com');
  await player.enterSentCode();
  await player.press('form.continue');
  await player.signOut();
  await abroad.setExtraHTTPHeaders({ 'x-forwarded-for': '192.0.2.44' });
  await player.signIn({ username, password: PASSWORD });
  await expect(player.menu).toContainText(username);
  await abroad.close();
});

test('the centre fits a phone in Arabic, and a phone number keeps its order', async ({ page, server }) => {
  // Tall enough for a whole page, as axe takes whatever is scrolled under the bottom bar for too small a target.
  await page.setViewportSize({ width: 360, height: 6000 });
  const options = { brand: 'lantern', language: 'ar', mobileNum: '+84912340000' };
  const { player } = await openCentre(page, server, '/member/security', options);
  await expect(page.getByText('+84912340000')).toHaveCSS('direction', 'ltr');
  for (const name of ['profile', 'devices', 'security']) {
    await page.getByRole('link', { name: player.say(`centre.${name}`), exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(player.say(`centre.${name}`));
    await expect(page.getByRole('main').getByRole('heading', { level: 2 }).first()).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }

  await page.setViewportSize({ width: 360, height: 560 });
  await page
    .getByRole('banner')
    .getByRole('button', { name: player.say('account.menu') })
    .click();
  const signOut = page.getByRole('menuitem', { name: player.say('account.logout') });
  await signOut.scrollIntoViewIfNeeded();
  await expect(signOut).toBeInViewport({ ratio: 0.99 });
});
