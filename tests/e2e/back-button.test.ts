import { expect } from '@playwright/test';
import { hydrated, test, visit } from '../support/browser';
import { openOffice } from '../support/desk';
import { enter, newIdentity, playerAt } from '../support/player';

/** Opens a second page of Lantern on a phone, so that a Back which misses the sheet shows as a move to the first. */
async function arrive(page, server) {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, server.url('lantern', '/winners?lang=en'));
  await visit(page, server.url('lantern', '/help'));
  const player = playerAt(page);
  return {
    ...player,
    openMenu: () => page.getByRole('button', { name: 'Menu', exact: true }).click(),
    /** The browser steps off a closed sheet's entry a moment later, sooner than a hand could press Back. */
    async goBackFromPage() {
      await expect(player.dialog).toHaveCount(0);
      await page.waitForFunction(() => !history.state?.sheet);
      await page.goBack();
    },
  };
}

test('Back closes the top sheet and stays on the page', async ({ page, server, expectedErrors }) => {
  expectedErrors.push(/status of 400/);
  const player = await arrive(page, server);
  await player.press('account.register', player.header);
  await player.tab('username');
  const password = 'Correct-horse-7';
  await player.fill({ username: 'someone', password, confirmPassword: password, affiliateCode: 'NOBODY' });
  await player.agree();
  await player.press('register.action');
  await expect(player.dialog).toHaveAccessibleName('Invitation code');
  await page.goBack();
  await expect(player.field('username')).toHaveValue('someone');
  await page.goBack();
  await expect(player.dialog).toHaveCount(0);
  await expect(page).toHaveURL(/\/help$/);
  await page.goBack();
  await expect(page).toHaveURL(/\/winners/);
});

test('a sheet leaves no entry behind, however it goes', async ({ page, server }) => {
  const player = await arrive(page, server);
  const follow = async (name) => {
    await player.openMenu();
    await player.dialog.getByRole('link', { name }).click();
  };
  await follow('Promotions');
  await expect(page).toHaveURL(/\/promotions$/);
  await player.press('account.login', player.header);
  await player.press('login.forgot');
  await expect(player.field('email')).toBeVisible();
  await player.press('common.close');
  await player.goBackFromPage();
  await expect(page).toHaveURL(/\/help$/);

  await player.openMenu();
  await expect(player.dialog).toBeVisible();
  await page.reload();
  await hydrated(page);
  await player.openMenu();
  await player.press('language.title');
  await player.dialog.getByRole('link', { name: 'Tiếng Việt' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'vi');
  await player.goBackFromPage();
  await expect(page).toHaveURL(/\/winners/);
});

test('Back closes the account menu, and its entries leave nothing behind', async ({ page, server }) => {
  const player = playerAt(page);
  const menu = page.getByRole('menu');
  await page.setViewportSize({ width: 360, height: 740 });
  await enter(page, server.url('aurora'), { username: newIdentity().username }, '/help');
  await player.choose('centre.profile');
  await expect(page).toHaveURL(/\/member\/profile$/);
  await player.menu.click();
  await expect(menu).toBeVisible();
  await page.goBack();
  await expect(menu).toHaveCount(0);
  await expect(page).toHaveURL(/\/member\/profile$/);

  await player.choose('account.logout');
  await expect(player.dialog).toBeVisible();
  await page.waitForFunction(() => history.state?.sheet);
  await page.goBack();
  await expect(player.dialog).toHaveCount(0);
  await player.menu.click();
  await expect(menu).toBeVisible();
  await page.evaluate(() => history.go(-2));
  await expect(page).toHaveURL(/\/help$/);
  await expect(menu).toHaveCount(0);
});

test('Back cannot lose the only sight of a password', async ({ page, server }) => {
  const player = await arrive(page, server);
  await player.press('account.register', player.header);
  await player.tab('oneClick');
  await player.agree();
  await player.press('register.action');
  await expect(player.dialog).toContainText(player.say('register.keepTitle'));
  await expect(page).toHaveURL(server.url('lantern', '/'));
  await page.setViewportSize({ width: 667, height: 320 });
  await expect(page.locator('[data-toast]')).toContainText(player.say('account.welcome'));
  await expect(player.field('password')).toBeInViewport({ ratio: 1 });
  await expect(player.dialog.getByRole('button', { name: player.say('register.kept') })).toBeInViewport();
  await page.waitForFunction(() => history.state?.sheet);
  await page.goBack();
  await player.press('register.kept');
  await expect(page).toHaveURL(server.url('lantern', '/'));
});

test('a password or link that is made for someone else outlasts Escape, and a reload asks first', async ({
  page,
  context,
  server,
}) => {
  const warns = (tab) => tab.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  const expectGuarded = async (tab, name) => {
    const done = tab.getByRole('dialog').getByRole('button', { name });
    await expect(done).toBeVisible();
    await tab.keyboard.press('Escape');
    await expect.poll(() => warns(tab)).toBe(true);
    await done.click();
    await expect.poll(() => warns(tab)).toBe(false);
  };
  const agent = playerAt(page);
  const url = server.url('lantern');
  await enter(page, url, { username: newIdentity().username, role: 'agent' }, '/agent/register?lang=en');
  await agent.fill({ username: newIdentity().username }, page.getByRole('main'));
  await agent.press('team.create', page);
  await expectGuarded(page, agent.say('register.kept'));

  const desk = await openOffice(context, url);
  await desk.go('Staff');
  await desk.page.getByRole('button', { name: 'Invite' }).click();
  await playerAt(desk.page).fill({ username: newIdentity().username });
  await desk.page.getByRole('dialog').getByRole('button', { name: 'Invite' }).click();
  await expectGuarded(desk.page, 'Done');
});

test('closing a sheet over a game leaves its frame alone, and Back then leaves the game', async ({
  page,
  server,
}) => {
  const player = playerAt(page);
  await visit(page, server.url('lantern', '/winners?lang=en'));
  const gameCode = await page.evaluate(
    async () => /"gameCode":"([^"]+)"[^{}]*"demo":true/.exec(await (await fetch('/rng')).text())[1],
  );
  await visit(page, server.url('lantern', `/seamless?gameCode=${gameCode}&demo=1`));
  await expect(page.frameLocator('main iframe').getByRole('button').first()).toBeVisible();
  await player.press('account.login', player.header);
  await expect(player.dialog).toBeVisible();
  const frame = page.mainFrame().childFrames()[0];
  await frame.evaluate(() => location.replace('/robots.txt'));
  await frame.waitForURL('**/robots.txt');
  await player.press('common.close');
  await player.press('account.login', player.header);
  await expect(player.dialog).toBeVisible();
  expect(frame.url()).toMatch(/robots\.txt$/);
  await player.press('common.close');
  await expect(player.dialog).toHaveCount(0);
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/\/winners/);
});
