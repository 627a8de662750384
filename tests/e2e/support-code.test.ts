import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { readSupportCode } from '@/shared/support/read-code';
import { writeSupportCode } from '@/shared/support/write-code';
import { serveSamples } from '../../scripts/serve-samples.js';
import { expectAccessible } from '../support/axe';
import { expectNoSidewaysScroll, test, visit } from '../support/browser';
import { marquee, startRepro } from '../support/command';
import { openOffice } from '../support/desk';
import { treeOf } from '../support/flag-sets';
import { identity, writeFiles } from '../support/folders';
import { workbench } from '../support/storybook';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function copyCode(page, area, name = 'Copy support code') {
  await area.getByRole('button', { name }).click();
  await expect(area.locator('code')).toBeVisible();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  await expect(area.locator('code')).toHaveText(code);
  return code;
}

/** Tucano as the player had it: no promotions and no password change, which the sample folder has. */
async function expectOriginalScreen(site) {
  await expect(site.locator('html')).toHaveAttribute('data-mode', 'dark');
  await expect(site.getByRole('heading', { level: 1 })).toHaveText('Security');
  await expect(site.getByText('Not verified')).toBeVisible();
  await expect(site.getByRole('banner').getByRole('link', { name: 'Slots' })).toBeVisible();
  await expect(site.getByRole('banner').getByRole('link', { name: 'Promotions' })).toHaveCount(0);
}

test("a player's code brings back their screen after the folder has been edited", async ({
  page,
  browser,
  postgres,
  storybookUrl,
}) => {
  test.slow();
  const server = await serveSamples([], { databaseUrl: postgres.newDatabase('support') });
  const stops = [server.stop];
  try {
    const folder = join(server.directory, 'tucano');
    const edit = async (files) => {
      const before = server.log().length;
      writeFiles(folder, files);
      await expect.poll(() => server.log().slice(before)).toContain('tucano is at revision');
    };
    const sample = readFileSync(join(folder, 'whitelabel.json'), 'utf8');
    await edit({ 'whitelabel.json': treeOf({ PROMO3: false, DIRECTREG3: false, ONECLICKREG3: true }) });

    const player = await (
      await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] })
    ).newPage();
    await visit(player, server.url('tucano', '/?lang=en'));
    await player.evaluate(
      (body) =>
        fetch('/sandbox/members', { method: 'POST', headers: { 'content-type': 'application/json' }, body }),
      JSON.stringify({
        username: 'mariasilva',
        password: 'a password',
        email: 'maria@example.com',
        facts: ['unverified'],
      }),
    );
    await visit(player, server.url('tucano', '/member/security?from=mariasilva'));
    await player.getByRole('button', { name: 'Switch to dark mode' }).click();
    await expectOriginalScreen(player);
    const code = await copyCode(player, player.getByRole('contentinfo'));
    await player.context().close();
    expect(readSupportCode(code)).toMatchObject({
      persona: 'member',
      facts: ['unverified', 'noPaymentPassword', 'noPayoutAccount'],
      route: '/member/security',
    });

    const tenant = readFileSync(join(folder, 'tenant.json'), 'utf8');
    await edit({ 'whitelabel.json': sample });
    await edit({ 'tenant.json': tenant.replace('"name": "Tucano"', '"name": "Arara"') });

    const pasted = code.replace(/.{20}/g, '$&\n ');
    const repro = await startRepro([pasted, '--storybook-url', storybookUrl], server.env);
    stops.push(repro.stop);
    expect(repro.output).toContain('was restored from the database');
    await visit(page, repro.siteUrl);
    await expectOriginalScreen(page);
    await expect(page.getByRole('banner')).toContainText('Tucano');
    expect(await copyCode(page, page.getByRole('contentinfo'))).toBe(code);

    const { site, flag, paste } = workbench(page);
    await page.goto(repro.storybookUrl);
    await expectOriginalScreen(site);
    await expect(flag('PROMO3')).toHaveAccessibleName(/Overridden/);
    await expect(page.getByRole('status').filter({ hasText: 'may differ' })).toBeVisible();

    await page.goto(`${storybookUrl}?path=/story/ui-kit-callout--success`);
    await paste(code.slice(0, -3));
    await expect(page.getByRole('alert')).toContainText('This support code is damaged');
    await paste(pasted);
    await expectOriginalScreen(site);
  } finally {
    for (const stop of stops) await stop();
  }
});

test('the help centre and each error screen give the code', async ({
  page,
  server,
  addBrand,
  expectedErrors,
}) => {
  expectedErrors.push(/status of (404|503)/, /A script failed to load|ERR_FAILED/);
  await page.setViewportSize({ width: 360, height: 740 });
  const stateAt = async (url, area = page.getByRole('main')) => {
    if (url) await visit(page, url);
    const state = readSupportCode(await copyCode(page, area));
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    return state;
  };
  expect(await stateAt(server.url('aurora', '/help'))).toMatchObject({ tenant: 'aurora', route: '/help' });
  expect(await stateAt(server.url('aurora', '/maria@example.com'))).toMatchObject({ route: '/404' });
  expect(await stateAt(server.url('aurora', '/cockfight'))).toMatchObject({ route: '/cockfight' });
  const closed = await addBrand('resting', { 'tenant.json': identity('resting', { maintenance: true }) });
  expect(await stateAt(closed)).toMatchObject({ tenant: 'resting', status: 'maintenance' });

  await visit(page, server.url('aurora', '/help'));
  // With the server out of reach, the page must stay and not reload.
  await page.route('**/*', (route) => route.abort());
  await page
    .getByRole('navigation', { name: 'Quick links' })
    .getByRole('link', { name: 'Promotions' })
    .click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This page did not load');
  expect(await stateAt()).toMatchObject({ route: '/promotions' });
});

test('the back office reads a code inside a Thai message, in plain words, and finds a feature by what people call it', async ({
  context,
  server,
}) => {
  const { stdout } = await marquee(['show', 'aurora', '--json'], server.env);
  const state = readSupportCode(JSON.parse(stdout).supportCode);
  const code = writeSupportCode({
    ...state,
    persona: 'member',
    facts: ['firstLogin', 'onTimeOut'],
    route: '/member/deposit',
  });
  const { page, go } = await openOffice(context, server.url('aurora'));
  let readings = 0;
  page.on('request', (request) => request.url().includes('/office/supportCode?') && readings++);
  await go('Support codes');
  await page.getByLabel('Support code').fill(`รหัสของฉันคือ${code}ค่ะ`);
  await page.getByRole('button', { name: 'Read it' }).click();
  const main = page.getByRole('main');
  await expect(main).toContainText(
    'This is a member who is signed in for the first time and is on a time-out.',
  );
  await expect(main).not.toContainText(/firstLogin|onTimeOut/);
  await expect(main).toContainText('Why it is barred');
  for (const [typed, row] of [
    ['sign up', /^Register button/],
    ['promo3', /^VIP club page/],
    ['/member/deposit', /^Deposit page the member is on a time-out barred$/],
  ]) {
    await main.getByRole('searchbox').fill(typed);
    await expect(main.getByRole('row', { name: row })).toBeVisible();
    await expect(main.getByRole('row', { name: 'Help centre page' })).toHaveCount(0);
  }
  expect(readings).toBe(1);
  await go('Members');
  await page.goBack();
  await expect(main.getByRole('row', { name: /^Deposit page/ })).toBeVisible();
  await expect(main.getByRole('searchbox')).toHaveValue('/member/deposit');
  expect(new URL(page.url()).searchParams.get('code')).toBe(code);
});
