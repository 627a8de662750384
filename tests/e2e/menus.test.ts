import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { expectNoSidewaysScroll, hydrated, test, visit } from '../support/browser';
import { identity } from '../support/folders';

const LONG = { label: 'Verantwortungsbewusstes Spielen und Selbstausschlussoptionen', link: '/help' };

const MORE = { label: 'More', items: ['winners', LONG, { label: 'Club', link: '/club' }] };

const PAGE = { title: 'Club', blocks: [{ type: 'richText', html: '<p>Welcome</p>' }] };

async function expectOnScreen(page, locator) {
  await expect(locator).toBeInViewport({ ratio: 1 });
  await expectNoSidewaysScroll(page);
}

test('nested menus work without scripts, by keyboard and right to left', async ({
  page,
  browser,
  addBrand,
}) => {
  const url = await addBrand('arranged', {
    'tenant.json': identity('arranged', { languages: ['ar'] }),
    'theme.json': { navigation: 'side' },
    'layout.json': {
      menus: { top: [LONG, 'promotions', MORE], phone: [LONG, MORE, '...'], side: [MORE, '...'] },
    },
    'pages/club.json': PAGE,
  });
  const club = (scope) => scope.getByRole('link', { name: 'Club' });

  const plain = await browser.newPage({
    javaScriptEnabled: false,
    hasTouch: true,
    viewport: { width: 360, height: 740 },
  });
  await plain.goto(url);
  for (const name of ['top-nav', 'phone-nav']) {
    const menu = plain.locator(`[data-part=${name}]`);
    await menu.locator('summary').tap();
    await expectOnScreen(plain, club(menu));
  }
  await club(plain.locator('[data-part=phone-nav]')).tap();
  await expect(plain).toHaveURL(/\/club$/);
  await plain.close();

  await page.setViewportSize({ width: 1024, height: 768 });
  await visit(page, url);
  const [top, side] = [page.locator('[data-part=top-nav]'), page.locator('[data-part=side-nav]')];
  const more = top.locator('summary');
  await more.press('Enter');
  await expectOnScreen(page, club(top));
  await expectAccessible(page);
  await page.keyboard.press('ArrowUp');
  await expect(club(top)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(more).toBeFocused();
  await expect(club(top)).toBeHidden();

  await more.click();
  await club(top).click();
  await expect(club(top)).toBeHidden();
  await expect(more).toHaveAttribute('aria-current', 'true');
  await expect(club(side)).toHaveAttribute('aria-current', 'page');
  const [column, main] = [await side.boundingBox(), await page.getByRole('main').boundingBox()];
  expect(main.x + main.width).toBeLessThanOrEqual(column.x);
});

test('a campaign page has no menus, and its popups wait until the visitor leaves it', async ({
  page,
  addBrand,
}) => {
  const url = await addBrand('campaigning', {
    'theme.json': { navigation: 'side' },
    'pages/spring.json': { ...PAGE, chrome: 'minimal' },
    'content/popups.json': [{ execution: 'B', title: 'News' }],
  });
  await page.clock.install();
  await page.goto(`${url}spring`, { waitUntil: 'networkidle' });
  await hydrated(page);
  await page.clock.runFor(2000);
  await expect(page.locator('nav, [role=dialog]')).toHaveCount(0);
  await page.locator('[data-part=logo]').click();
  await expect(page.getByRole('dialog', { name: 'News' })).toBeVisible();
  await expect(page.locator('[data-part=side-nav]')).toBeVisible();
});
