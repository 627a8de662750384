import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { hydrated, test, visit } from '../support/browser';

const topNav = (page) => page.getByRole('navigation', { name: 'Games and promotions' });
const tiles = (page) => page.getByRole('main').getByRole('listitem');
const scrollY = (page) => page.evaluate(() => window.scrollY);

test('a hover menu leads to a vendor, by mouse or by keyboard', async ({ page, server }) => {
  await visit(page, server.url('aurora'));
  await topNav(page).getByRole('link', { name: 'Live casino' }).hover();
  await topNav(page).getByRole('link', { name: 'Lily Pond' }).click();
  await expect(page).toHaveTitle('Live casino · Aurora');
  await expect(
    page.getByRole('main').getByRole('button', { name: 'Lily Pond', pressed: true }),
  ).toBeVisible();
  // The grid goes on to ask for its second page.
  await expect(page.locator('[aria-posinset="36"]')).toContainText('Lily Pond');
  await expect(page.locator('[aria-posinset]', { hasNotText: 'Lily Pond' })).toHaveCount(0);

  const slots = topNav(page).getByRole('link', { name: 'Slots' });
  await page.mouse.move(0, 800);
  await expect(topNav(page).getByRole('link', { name: 'Lily Pond' })).toBeHidden();
  await slots.press('ArrowDown');
  await expect(topNav(page).getByRole('link', { name: 'Aster Eight' })).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(slots).toBeFocused();
  await expect(topNav(page).getByRole('link', { name: 'Aster Eight' })).toBeHidden();
});

test("the game list's search lives in the address", async ({ page, server }) => {
  await visit(page, server.url('aurora', '/rng'));
  await page.getByRole('searchbox').fill('jade');
  await expect(page).toHaveURL(/\/rng\?search=jade$/);
  await page.reload();
  await expect(page.getByRole('searchbox')).toHaveValue('jade');
  await expect(tiles(page).filter({ hasNotText: 'Jade' })).toHaveCount(0);

  await page.getByRole('searchbox').fill('no such game');
  await page.getByRole('button', { name: 'Clear filters' }).click();
  await expect(page.getByRole('searchbox')).toHaveValue('');
  await expect(tiles(page).first()).toHaveAttribute('aria-setsize', '8528');
});

test(
  'a new route starts at the top, a hash at its anchor, and Back where it left off',
  { tag: '@pictures' },
  async ({ page, server }) => {
    await visit(page, server.url('aurora'));
    await page.getByRole('contentinfo').getByRole('link', { name: 'Slots' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Slots');
    expect(await scrollY(page)).toBe(0);

    await page.evaluate(() => scrollTo(0, 600));
    await topNav(page).getByRole('link', { name: 'Slots' }).click();
    expect(await scrollY(page)).toBe(0);

    await page.getByRole('contentinfo').getByRole('link', { name: 'Cookies and storage' }).click();
    await expect(page.getByRole('heading', { name: 'Cookies and storage' })).toBeInViewport();
    await expect(page.getByRole('heading', { level: 1 })).not.toBeInViewport();
    await page.goBack();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Slots');
    await expect.poll(() => scrollY(page)).toBeGreaterThan(600);
  },
);

test(
  'the footer stands still under the longest list, however far down it is measured',
  { tag: '@pictures' },
  async ({ page, server }) => {
    await visit(page, server.url('aurora', '/rng'));
    // The page has the first games only, until the list's length has arrived.
    await page.waitForFunction(() => document.documentElement.scrollHeight > 10_000);
    const heights = await page.evaluate(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      const seen = new Set();
      for (let steps = 0; steps < 12; steps++) {
        const { scrollHeight } = document.documentElement;
        seen.add(scrollHeight);
        scrollTo(0, scrollHeight - steps * 300);
        await frame().then(frame);
      }
      return [...seen];
    });
    expect(heights).toHaveLength(1);
    expect(heights[0]).toBeGreaterThan(300_000);
  },
);

test('a dialog keeps the focus, and gives it back', async ({ page, server }) => {
  await visit(page, server.url('aurora', '/hot'));
  const tile = tiles(page).getByRole('button').first();
  await tile.press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press('Tab');
  await expect(page.getByRole('dialog').locator(':focus')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(tile).toBeFocused();
});

test(
  'a phone has the bottom bar and menu sheet, and a desktop the side bar',
  { tag: '@pictures' },
  async ({ page, server }) => {
    await visit(page, server.url('aurora'));
    const sideBar = page.getByRole('complementary', { name: 'Shortcuts' });
    await sideBar.getByRole('button', { name: 'Get the app' }).hover();
    await expect(sideBar.getByRole('img', { name: 'QR code for iOS' })).toHaveJSProperty('width', 100);
    await sideBar.getByRole('button', { name: 'Shortcuts' }).click();
    await expect(sideBar.getByRole('link')).toHaveCount(0);

    await page.setViewportSize({ width: 360, height: 740 });
    await expect(sideBar).toBeHidden();
    await page.getByRole('navigation', { name: 'Quick links' }).getByRole('button', { name: 'Menu' }).click();
    await expect(page.getByRole('dialog').getByRole('link', { name: 'Customer service' })).toBeVisible();
    await page.getByRole('dialog').getByRole('link', { name: 'Esports' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Esports');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  },
);

test('the language is stored, sent to the server and kept on the next visit', async ({ page, server }) => {
  await visit(page, server.url('tucano', '/promotions'));
  await page.getByRole('button', { name: 'Language' }).click();
  await page.getByRole('link', { name: 'Português (Brasil)' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Promoções');
  await visit(page, server.url('tucano'));
  await expect(page.locator('html')).toHaveAttribute('lang', 'pt-BR');
  expect(await page.evaluate(() => [localStorage.lang, localStorage.hisLang])).toEqual(['pt-BR', 'en']);

  const call = page.waitForRequest(/gameList/);
  await page.getByRole('banner').getByRole('link', { name: 'Pescaria' }).click();
  expect((await call).headers()).toMatchObject({ language: 'pt-BR', moduleid: 'GAMELO3' });

  await visit(page, server.url('aurora'));
  await expect(page.getByRole('button', { name: 'Language' })).toHaveCount(0);
});

test("the mode follows the system until it is switched, and is set before any of the site's code runs", async ({
  page,
  server,
  expectedErrors,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await visit(page, server.url('lantern', '/?lang=en'));
  await page.getByRole('button', { name: 'Switch to light mode' }).click();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  expectedErrors.push(/ERR_FAILED/);
  await page.route('**/*.js', (route) => route.abort());
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-mode', 'light');
});

test("the merchant code is stored, and another merchant's data is dropped", async ({ page, server }) => {
  await visit(page, server.url('lantern'));
  await page.evaluate(() => Object.assign(sessionStorage, { merchantCode: 'previous', token: 'theirs' }));
  await page.reload();
  await hydrated(page);
  expect(await page.evaluate(() => [localStorage.merchantCode, { ...sessionStorage }])).toEqual([
    'lanternvn',
    { merchantCode: 'lanternvn' },
  ]);
});

test('the carousel turns by itself, and not once it is paused', async ({ page, server }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await visit(page, server.url('aurora'));
  const carousel = page.getByRole('region', { name: 'Highlights' });
  await carousel.getByRole('button', { name: 'Pause' }).click();
  await page.mouse.move(0, 0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const position = () =>
    carousel
      .locator('> div')
      .first()
      .evaluate((track) => track.scrollLeft);
  const paused = await position();
  await page.clock.runFor(8000);
  expect(await position()).toBe(paused);

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await carousel.getByRole('button', { name: 'Resume' }).click();
  await page.mouse.move(0, 0);
  await page.clock.runFor(7100);
  await expect.poll(position).not.toBe(paused);
});

test('a notice opens from the ticker, and a contact can be verified from the footer', async ({
  page,
  server,
}) => {
  await visit(page, server.url('lantern', '/?lang=en'));
  await page.getByRole('button', { name: /The night market is open/ }).click();
  await expect(page.getByRole('dialog').getByText(/Jan 1, 2026, 7:00/)).toBeVisible();
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Verify a contact' }).click();
  for (const [contact, verdict] of [
    ['Hotro@lantern.example', 'This is an official Lantern contact'],
    ['hotro@lantem.example', 'This is not on the list'],
  ]) {
    await page.getByRole('textbox').fill(contact);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText(verdict);
  }
});

test('moving the focus through the fixed bars leaves the page where it is', async ({ page, server }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, server.url('lantern', '/?lang=en'));
  await page.evaluate(() => scrollTo(0, 1000));
  const before = await scrollY(page);
  for (const bar of await page.locator('[data-bar]').all()) {
    await bar.getByRole('link').first().focus();
    await page.keyboard.press('Tab');
    await expect(bar.locator(':focus')).toHaveCount(1);
  }
  expect([await page.locator('[data-bar]').count(), await scrollY(page)]).toEqual([2, before]);
});
