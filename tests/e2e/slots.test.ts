import { expect } from '@playwright/test';
import { test } from '../support/browser';
import { enter, newIdentity, playerAt } from '../support/player';

const BARRIER_SCRIPT = '**/unless-barred-*.js';

/** Holds back a script until the returned function is called. */
async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

async function openWallet(page, server) {
  await enter(page, server.url('lantern'), { username: newIdentity().username }, '/member/wallet');
  const main = page.getByRole('main');
  const link = main.getByRole('navigation').getByRole('link', { name: 'Deposit' });
  return { main, link, amount: playerAt(page).field('amount', main) };
}

test("a guard's script is fetched alongside its page's, and the form waits for it", async ({
  page,
  server,
}) => {
  const { link, amount } = await openWallet(page, server);
  const releasePage = await holdBack(page, '**/deposit-page-*.js');
  const releaseGuard = await holdBack(page, BARRIER_SCRIPT);
  await Promise.all([page.waitForRequest(BARRIER_SCRIPT), link.click()]);

  // The page has begun to render once it asks for the list beside the form.
  await Promise.all([page.waitForResponse('**/wps/wallet/deposits'), releasePage()]);
  await expect(amount).toHaveCount(0);
  releaseGuard();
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
