import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { hydrated, test, visit } from '../support/browser';
import { openOffice } from '../support/desk';
import { enter, PASSWORD, playerAt } from '../support/player';

test('feedback is answered in the inbox, whose badge counts as messages come and are read', async ({
  page,
  context,
  addBrand,
}) => {
  const url = await addBrand('letters', {});
  await enter(page, url, { username: 'alice' }, '/member/messages');
  const [player, main] = [playerAt(page), page.getByRole('main')];
  await player.press('feedback.title', page.getByRole('contentinfo'));
  await player.press('question.payment');
  await player.dialog.getByLabel('Your message').fill('Where is my <b>money</b>?');
  await player.press('feedback.send');
  await expect(player.dialog).toContainText('Our answer will come to your messages.');
  await page.keyboard.press('Escape');

  const desk = await openOffice(context, url);
  await desk.go('Feedback');
  await expect(desk.page.getByRole('main')).toContainText('Where is my <b>money</b>?');
  await desk.act('Reply', { Reply: 'In your wallet.' });
  await desk.go('Messages');
  await desk.act('Send to everyone', { Title: 'New tables', Text: '<i>Two</i> opened today.' });

  const entry = main.getByRole('navigation').getByRole('link', { name: 'Messages' });
  await expect(entry).toContainText('2 waiting');
  await main.getByText('New tables').click();
  await expect(main.getByText('<i>Two</i> opened today.')).toBeVisible();
  await expect(entry).toContainText('1 waiting');
  await main.getByText('A reply to your feedback').click();
  await expect(main.getByText('In your wallet.')).toBeVisible();
  await expect(entry).toHaveText('Messages');
  await expectAccessible(page);
});

test('each audience gets its popups once, which wait for an open dialog and come back if one takes their place', async ({
  page,
  addBrand,
}) => {
  const popups = ['B', 'A', 'F'].map((execution) => ({ execution, title: `For ${execution}` }));
  const url = await addBrand('popups', { 'content/popups.json': popups });
  const player = playerAt(page);
  const titled = (name) => page.getByRole('dialog', { name });
  const asked = page.waitForResponse(/types=PU/);
  await visit(page, `${url}login`);
  await asked;
  await player.sandbox('members', { username: 'alice', password: PASSWORD });
  await expect(player.field('username')).toBeVisible();
  await expect(player.dialog).toHaveCount(1);
  await player.press('common.close', titled('Sign in'));
  await expect(titled('For B')).toBeVisible();
  await page.locator('header button', { hasText: 'Register' }).dispatchEvent('click');
  await expect(player.field('confirmPassword')).toBeVisible();
  await player.press('common.close');
  await player.press('common.close', titled('For B'));

  await page.reload();
  await hydrated(page);
  await player.signIn({ username: 'alice', password: PASSWORD });
  await player.press('common.next', titled('For A'));
  await player.press('common.close', titled('For F'));
  const flags = await page.evaluate(() => [sessionStorage.ANONYMOUS_POPUP, sessionStorage.USER_POPUP]);
  expect(flags).toEqual(['closed', 'closed']);
});

test('announcements come eight to a page, and lead to their promotion', async ({ page, addBrand }) => {
  const notices = Array.from({ length: 20 }, (_, index) => ({
    title: `Notice ${index + 1}`,
    content: '<p>News</p><script>alert(1)</script><p onclick="alert(1)">More</p>',
    promotion: 'check-in',
  }));
  const url = await addBrand('notices', { 'content/announcements.json': notices });
  await enter(page, url, { username: 'alice' }, '/help');
  const player = playerAt(page);
  await player.press('announcements.title', page);
  await expect(player.dialog.getByRole('button', { name: /^Notice/ })).toHaveCount(8);
  await expect(player.dialog.getByRole('button', { name: /^Page \d/ })).toHaveCount(2);
  await player.press('common.next');
  await expect(player.dialog.getByRole('heading', { name: 'Notice 9' })).toBeVisible();
  await expect(player.dialog.locator('script, [onclick]')).toHaveCount(0);
  await expectAccessible(page);
  await player.dialog.getByRole('link', { name: 'Go to promotion' }).click();
  await expect(page).toHaveURL(/\/member\/rewards#check-in$/);
  await expect(player.dialog).toHaveCount(0);
});

test('help is searched as a page and as a modal, which closes to the home page', async ({
  page,
  addBrand,
}) => {
  const help = [{ id: 'cafe', title: 'Opening hours', content: '<p>The Café never closes.</p>' }];
  const url = await addBrand('helpful', { 'content/help.json': help });
  await enter(page, url, { username: 'alice' }, '/help');
  const [player, main] = [playerAt(page), page.getByRole('main')];
  await main.getByRole('searchbox').fill('zebra');
  await expect(main).toContainText('No articles found');
  await player.choose('help.title');
  await player.dialog.getByRole('searchbox').fill('CAFE closes');
  await expect(player.dialog.getByText('The Café never closes.')).toBeVisible();
  await player.press('common.close');
  await expect(page).toHaveURL(url);
});

test("a live host's chat room opens from their table", async ({ page, addBrand }) => {
  const table = { gameCode: 'table', name: 'Test Table', vassalage: 'OWN', gameType: 'LIVE' };
  await enter(page, await addBrand('chatty', { 'catalogue.json': [table] }), { username: 'alice' }, '/live');
  await page
    .getByRole('button', { name: /^Test Table/ })
    .first()
    .click();
  await page.getByRole('button', { name: 'Chat with Ruby Bot' }).click();
  const room = page.frameLocator('iframe');
  await expect(room.getByText('The host is a program')).toBeVisible();
  await room.getByRole('textbox').fill('Hello');
  await room.getByRole('button', { name: 'Send' }).click();
  await expect(room.getByRole('log')).toContainText('I am only a program.');
});
