import { expect } from '@playwright/test';
import { test, visit } from '../support/browser';
import { pairwiseSets, treeOf } from '../support/flag-sets';

const ROLES = ['member', 'agent', 'trial'];

// A low window has less to draw.
test.use({ viewport: { width: 1440, height: 480 } });

/**
 * The address changes before the page does, so this also waits for the last page's heading to go. A refused call is a
 * console error, which fails the test.
 */
async function goTo(page, path, press) {
  const isThere = new URL(page.url()).pathname === path;
  await page.evaluate(() => {
    const heading = document.querySelector('main h1');
    window.left = { heading, text: heading.textContent };
  });
  await press();
  const arrived = await page.waitForFunction(
    ([path, isThere]) => {
      const heading = document.querySelector('main h1');
      const isNew = heading !== window.left.heading || heading.textContent !== window.left.text;
      if (location.pathname !== path || !heading?.checkVisibility() || !(isThere || isNew)) return false;
      return [...document.querySelectorAll('main :is(h1, h2, h3)')].map((each) => each.textContent).join();
    },
    [path, isThere],
  );
  expect(await arrived.jsonValue(), path).not.toMatch(/not found|went wrong|for members/);
}

/** Follows each link of a part of the page, but for the many that differ only in their query or anchor. */
async function followLinks(page, area, seen) {
  const paths = await area
    .locator('a[href^="/"]')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
  for (const path of paths.filter((each) => !/[?#]/.test(each) && !seen.has(each) && seen.add(each))) {
    await goTo(page, path, () => area.locator(`a[href="${path}"]`).first().dispatchEvent('click'));
  }
}

async function expectDialogOpens(page, button) {
  await button.click();
  await expect(page.getByRole('dialog').locator('form')).toBeVisible();
  return page.getByRole('dialog');
}

async function walkAsGuest(page, flags) {
  const header = page.getByRole('banner');
  const mayRegister = flags.DIRECTREG3 && (flags.USERNAMEREG3 || flags.MOBILENUMREG3 || flags.ONECLICKREG3);
  await expect(header.getByRole('button', { name: 'Register' })).toHaveCount(Number(mayRegister));
  await expect(header.getByRole('link', { name: 'Promotions' })).toHaveCount(Number(flags.PROMO3));
  await expect(header.getByRole('link', { name: 'Slots' })).toHaveCount(Number(flags.GAMELO3));
  if (mayRegister) {
    await expectDialogOpens(page, header.getByRole('button', { name: 'Register' }));
    await page.keyboard.press('Escape');
  }
  const login = await expectDialogOpens(page, header.getByRole('button', { name: 'Sign in' }));
  await expect(login.getByRole('button', { name: 'Look around with a trial account' })).toHaveCount(
    Number(flags.FREEPLAY3),
  );
  await page.keyboard.press('Escape');
}

async function walkAccountMenu(page, seen) {
  const account = page.getByRole('banner').getByRole('button', { name: 'Account' });
  const open = () => account.click();
  await open();
  const entries = await page.getByRole('menuitem').count();
  expect(entries).toBeGreaterThan(1);
  for (let index = 0; index < entries; index++) {
    if (index > 0) await open();
    const entry = page.getByRole('menuitem').nth(index);
    const path = await entry.getAttribute('href');
    const isHelp = (await entry.innerText()) === 'Help centre';
    const isHome = new URL(page.url()).pathname === '/';
    if (path) {
      await goTo(page, path, () => entry.click());
      await followLinks(page, page.getByRole('main').getByRole('navigation'), seen);
    } else {
      await entry.click();
      await page.getByRole('dialog').getByRole('button', { name: 'Close' }).first().click();
      // Closing the help leads home, which takes the focus from any menu that is open by then.
      const home = page.getByRole('main').filter({ hasText: 'Come in and play' });
      if (isHelp) await expect(isHome ? account : home).toBeFocused();
    }
  }
}

const SETS = pairwiseSets();

for (const [index, flags] of SETS.entries()) {
  const turn = SETS.filter(({ FREEPLAY3 }) => FREEPLAY3 === flags.FREEPLAY3).indexOf(flags);
  const role = ROLES[turn % (flags.FREEPLAY3 ? 3 : 2)];
  test(`flag set ${index + 1}: every menu entry works as guest and as ${role}`, async ({
    page,
    addBrand,
  }) => {
    test.info().annotations.push({ type: 'flags', description: JSON.stringify(flags) });
    const url = await addBrand(`pairs${index}`, {
      'whitelabel.json': treeOf(flags),
      'operations.json': { catalogue: { categories: ['RNG', 'LOTT'] } },
    });
    await visit(page, url);
    await walkAsGuest(page, flags);
    const seen = new Set();
    for (const area of ['banner', 'contentinfo']) await followLinks(page, page.getByRole(area), seen);

    const made = await page.evaluate(
      (body) =>
        fetch('/sandbox/members', {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body,
        }).then(({ ok }) => ok),
      JSON.stringify({ username: 'walker', password: 'a password', role }),
    );
    expect(made).toBe(true);
    await visit(page, url);
    await walkAccountMenu(page, seen);
  });
}
