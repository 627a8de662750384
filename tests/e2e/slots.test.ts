import { expect } from '@playwright/test';
import { test } from '../support/browser';
import { enter, newIdentity, playerAt } from '../support/player';

const BARRIER_SCRIPT = '**/unless-barred-*.js';

async function openWallet(page, server) {
  await enter(page, server.url('lantern'), { username: newIdentity().username }, '/member/wallet');
  const main = page.getByRole('main');
  const link = main.getByRole('navigation').getByRole('link', { name: 'Deposit' });
  return { main, link, amount: playerAt(page).field('amount', main) };
}

test("a guard's script is fetched alongside its page's", async ({ page, server }) => {
  const { link, amount } = await openWallet(page, server);
  // The page's script arrives only once the guard's has been asked for.
  const guardRequested = page.waitForRequest(BARRIER_SCRIPT);
  await page.route('**/deposit-page-*.js', (route) => guardRequested.then(() => route.continue()));
  await link.click();
  await expect(amount).toBeVisible();
});

test("without a guard's script, the error screen is shown and the form is not", async ({
  page,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/404/, /A script failed to load/);
  const { main, link, amount } = await openWallet(page, server);
  await page.route(BARRIER_SCRIPT, (route) => route.fulfill({ status: 404 }));
  await Promise.all([page.waitForEvent('load'), link.click()]);
  await expect(main.getByRole('heading', { level: 1 })).toHaveText('This page did not load');
  await expect(amount).toHaveCount(0);
});
