import { expect } from '@playwright/test';
import { tooNewBuiltIns } from '../../scripts/browser-floor/script-features.js';
import { test, visit } from '../support/browser';
import { openOffice } from '../support/desk';
import { identity } from '../support/folders';
import { PASSWORD, playerAt } from '../support/player';

/** Runs in the page before its scripts. It leaves only what every supported browser has. */
function becomeOld(paths) {
  for (const path of paths) {
    const name = path.at(-1);
    const owner = path.slice(0, -1).reduce((object, key) => object?.[key], window);
    for (const holder of [owner, owner?.prototype]) if (holder) Reflect.deleteProperty(holder, name);
  }
  window.RegExp = new Proxy(RegExp, {
    construct(_, [source, flags]) {
      if (/\(\?<[=!]/.test(source)) throw new SyntaxError('Invalid regular expression');
      return Reflect.construct(/./.constructor, [source, flags]);
    },
    apply: (_, __, given) => new window.RegExp(...given),
  });
}

test('a player registers and deposits, and staff find them, with only what the oldest browsers have', async ({
  page,
  context,
  addBrand,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400.*register/);
  const url = await addBrand('old-phone', {
    'register.json': { username: { acceptedPattern: '[a-z]+(?<!admin)' } },
  });
  await context.addInitScript(becomeOld, tooNewBuiltIns());
  await visit(page, url);
  expect(
    await page.evaluate(() => [
      typeof AbortSignal.timeout,
      typeof Intl.Segmenter,
      typeof new URLSearchParams().size,
    ]),
  ).toEqual(['undefined', 'undefined', 'undefined']);

  const player = playerAt(page);
  await player.press('account.register', player.header);
  await player.fill({ username: 'theadmin', password: PASSWORD, confirmPassword: PASSWORD });
  await player.agree();
  // The browser cannot compile the brand's pattern, so this refusal is the server's.
  await player.press('register.action');
  await expect(player.field('username')).toHaveAttribute('aria-invalid', 'true');
  await player.fill({ username: 'oldphone' });
  await player.press('register.action');

  const main = page.getByRole('main');
  const balance = player.header.getByRole('group', { name: 'Balance' });
  await balance.getByRole('link', { name: 'Deposit' }).click();
  await player.fill({ amount: '20' }, main);
  await player.press('deposit.go.cashier', main);
  await player.press('cashier.pay', main);
  await expect(balance).toContainText('€20.00');

  const desk = await openOffice(context, url);
  await desk.go('Members');
  await desk.page.getByRole('main').getByRole('link', { name: 'oldphone' }).click();
  await desk.act('Add money', { Amount: '5', Reason: 'Goodwill' });
  // This arrives as a live event.
  await page.bringToFront();
  await expect(balance).toContainText('€25.00');
});

test('a browser below the floor gets a notice in its language, and no scripts', async ({
  page,
  addBrand,
}) => {
  const notice = 'Dieser Browser ist <zu> alt.';
  const url = await addBrand('older-phone', {
    'tenant.json': identity('older-phone', { languages: ['de'] }),
    'locales/de.json': { 'page.oldBrowser': notice },
  });
  await visit(page, url);
  await expect(page.getByText(notice)).toBeHidden();

  await page.addInitScript(() => delete Array.prototype.at);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText(notice);
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.locator('script[src]')).toHaveCount(0);
});
