import { expect } from '@playwright/test';
import { test } from '../support/browser';
import { workbench } from '../support/storybook';

async function open(page, storybookUrl, story, globals) {
  await page.goto(`${storybookUrl}?path=/story/${story}&globals=${globals};a11y.manual:!true`);
  return workbench(page);
}

test('a flag changes the site and its reasons, lives in the address, and stays with its tenant', async ({
  page,
  storybookUrl,
}) => {
  const { site, flag, reasons, choose } = await open(page, storybookUrl, 'site--whole-site', 'tenant:aurora');
  const register = site.getByRole('banner').getByRole('button', { name: /^(Register|Đăng ký)$/ });
  await expect(register).toBeVisible();
  await expect(flag('UPLINETRANS3')).toBeDisabled();
  await site.getByRole('banner').getByRole('link', { name: 'Promotions' }).click();
  await expect(page).toHaveURL(/route:promotions/);

  await flag('REG3').click();
  await expect(page).toHaveURL(/off:REG3/);
  await page.reload();
  await expect(site.getByRole('heading', { level: 1 })).toHaveText('Promotions');
  await expect(register).toHaveCount(0);
  await expect(flag('REG3')).toHaveAccessibleName(/Overridden/);
  await expect(flag('DIRECTREG3')).not.toBeChecked();
  await expect(reasons).toContainText(
    'Register button DIRECTREG3 is off because its parent REG3 is off (overridden)',
  );

  await page.getByRole('button', { name: 'Reset flags' }).click();
  await expect(register).toBeVisible();
  await flag('PROMO3').click();
  await expect(site.getByRole('heading', { level: 1 })).toHaveText('Page not found');
  await choose(/^Tenant/, 'Lantern');
  await expect(page).not.toHaveURL(/off:|route:/);
  await expect(flag('PROMO3')).toBeChecked();
});

test("a flag that the folder has off can be tried against each of the server's replies", async ({
  page,
  storybookUrl,
}) => {
  const globals = 'tenant:aurora;on:MOBILEVERCODELOGIN3;reply:wrongCode';
  const { site, choose, reasons } = await open(page, storybookUrl, 'site--whole-site', globals);
  await site.getByRole('banner').getByRole('button', { name: 'Sign in' }).click();
  const form = site.getByRole('dialog');
  await form.getByRole('tab', { name: /SMS/ }).click();
  await form.locator('[name=mobileNum]').fill('+84912345678');
  await form.locator('[name=verificationCode]').fill('123456');
  for (const [message, next] of [
    ['That code is not right.', 'Expired'],
    ['That code has expired', 'Locked out'],
    ['Try again in 5 minutes.', 'Success'],
  ]) {
    await expect(async () => {
      await form.locator('[name=verificationCode]').press('Enter');
      await expect(form).toContainText(message, { timeout: 1000 });
    }).toPass();
    await choose(/^Server's reply/, next);
  }
  await expect(async () => {
    await form
      .locator('[name=verificationCode]')
      .press('Enter', { timeout: 1000 })
      .catch(() => undefined);
    await expect(site.getByRole('banner')).toContainText('samplemember', { timeout: 1000 });
  }).toPass();
  await expect(reasons).toContainText('Register button it is for guests, and this is a member');
});

test('persona, member facts and system status each change the page', async ({ page, storybookUrl }) => {
  const globals = 'tenant:aurora;persona:agent;route:member+security';
  const { site, choose } = await open(page, storybookUrl, 'site--whole-site', globals);
  await expect(site.getByRole('main')).toContainText('agent@example.com');
  await expect(site.getByText('Not verified')).toHaveCount(0);
  await page.getByRole('checkbox', { name: /verified neither/ }).click();
  await expect(site.getByText('Not verified')).toBeVisible();
  await page.getByRole('checkbox', { name: /first time/ }).click();
  await expect(site.getByText('Welcome to Aurora!')).toBeVisible();
  await expect(page).toHaveURL(/facts:firstLogin\+unverified/);
  await choose(/^Persona/, 'Trial');
  await expect(site.getByRole('heading', { level: 1 })).toHaveText('This is for members');
  await choose(/^System status/, 'Maintenance');
  await expect(site.getByRole('heading', { level: 1 })).toHaveText('Back shortly');
});

test('a story that fills in a form does it again for the next tenant', async ({ page, storybookUrl }) => {
  const { site, choose } = await open(
    page,
    storybookUrl,
    'features-sign-in--wrong-password',
    'tenant:aurora',
  );
  await expect(site.getByRole('alert')).toHaveText('The account or password is not right.');
  await choose(/^Tenant/, 'Tucano');
  await expect(site.getByRole('alert')).toContainText('senha');
});

test('every brand stands side by side, and moving in one leaves the others', async ({
  page,
  storybookUrl,
}) => {
  const { site } = await open(page, storybookUrl, 'site--all-brands', 'language:en');
  const brand = (name) => site.frameLocator(`iframe[title=${name}]`);
  for (const name of ['Aurora', 'Lantern', 'Tucano'])
    // Each frame starts a whole Storybook.
    await expect(brand(name).getByRole('banner')).toContainText(name, { timeout: 60_000 });
  await brand('Tucano')
    .getByRole('navigation', { name: 'Quick links' })
    .getByRole('link', { name: 'Promotions' })
    .click();
  await expect(brand('Tucano').getByRole('heading', { level: 1 })).toHaveText('Promotions');
  // Far longer than a move takes to be written to the address.
  await page.waitForTimeout(2000);
  await expect(brand('Aurora').getByRole('heading', { level: 1 })).toContainText('Aurora');
});

test('a sign-in and a filter made inside the frame are in the link, and so is a sign-out', async ({
  page,
  storybookUrl,
}) => {
  const { site, reasons } = await open(page, storybookUrl, 'site--whole-site', 'tenant:aurora');
  const header = site.getByRole('banner');
  await header.getByRole('button', { name: 'Sign in' }).click();
  await site.getByRole('dialog').locator('[name=username]').fill('someone');
  await site.getByRole('dialog').locator('[name=password]').fill('a password');
  await site.locator('html').evaluate(() => (window.firstMain = document.querySelector('main')));
  await site.getByRole('dialog').locator('[name=password]').press('Enter');
  await expect(page).toHaveURL(/persona:member/);
  await header.getByRole('link', { name: 'Slots' }).click();
  const search = site.getByRole('main').getByRole('searchbox');
  await search.fill('rosé & co');
  await expect(page).toHaveURL(/query:\w*ros/);
  // It is still the same visit.
  expect(await site.locator('html').evaluate(() => window.firstMain.isConnected)).toBe(true);

  await page.reload();
  await expect(header).toContainText('samplemember');
  await expect(search).toHaveValue('rosé & co');
  await reasons.getByRole('searchbox').fill('sign up');
  await expect(reasons).toContainText('Register button');

  await header
    .getByRole('button', { name: 'samplemember' })
    .or(header.locator('[aria-haspopup=menu]'))
    .last()
    .click();
  await site.getByRole('menuitem', { name: 'Sign out' }).click();
  await site
    .getByRole('dialog')
    .getByRole('button', { name: /^Sign out/ })
    .first()
    .click();
  await expect(header.getByRole('button', { name: 'Sign in' })).toBeVisible();
  await expect(page).not.toHaveURL(/persona:|query:/);
});

test('the frame never writes back a route that the toolbar has just left', async ({ page, storybookUrl }) => {
  const globals = 'tenant:aurora;persona:agent;language:en;a11y.manual:!true';
  await page.goto(`${storybookUrl}iframe.html?id=site--whole-site&globals=${globals}`);
  await expect(page.getByRole('main')).toBeVisible();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const [chosen, written] = await page.evaluate(async () => {
    const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
    const [sent, seen] = [[], []];
    channel.on('updateGlobals', (change) => seen.push(change.globals.route));
    // Some of these pauses end just as the frame would write its own place.
    for (let pause = 100; pause < 400; pause += 10) {
      sent.push(sent.length % 2 ? 'promotions' : 'member security');
      channel.emit('updateGlobals', { globals: { route: sent.at(-1) } });
      await new Promise((done) => setTimeout(done, pause));
    }
    return [sent, seen];
  });
  expect(written).toEqual(chosen);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Promotions');
});

test("the panel says where a family's page, block and menu entry are written, and opens the page", async ({
  page,
  storybookUrl,
}) => {
  const { site, reasons } = await open(page, storybookUrl, 'site--whole-site', 'tenant:halfvolley');
  for (const part of [/page \/guides\/odds/, /block \/guides\/odds#/, /Reading the odds \(top menu\)/])
    await expect(reasons.getByRole('listitem').filter({ hasText: part }).first()).toContainText(
      /written at _fairlead-sports\/\S+\.json:\d+/,
    );
  await reasons.getByRole('button', { name: 'Open /guides/odds' }).click();
  await expect(site.getByRole('heading', { level: 1 })).toContainText('odds');
  await expect(page).toHaveURL(/route:guides\+odds/);
});
