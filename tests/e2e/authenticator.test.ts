import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { TOTP } from 'otpauth';
import { expectAccessible } from '../support/axe';
import { expectNoSidewaysScroll, hydrated, test, visit } from '../support/browser';
import { flag, identity } from '../support/folders';
import { enter, NEW_PASSWORD, PASSWORD, playerAt } from '../support/player';

test.use({ viewport: { width: 360, height: 740 } });

test('with the app lost, a reset link and a recovery code get a member back in, through a reload', async ({
  page,
  addBrand,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 403/);
  const url = await addBrand('twostep', {});
  const [player, main] = [playerAt(page), page.getByRole('main')];
  const account = { username: 'alice', email: 'alice@example.com' };
  await enter(page, url, account, '/member/security');
  await player.press('security.setUp', main.getByRole('listitem').filter({ hasText: 'Authenticator app' }));
  await player.fill({ oldPassword: PASSWORD });
  await player.press('form.continue');
  const secret = await player.dialog.getByLabel('Key').inputValue();
  await player.fill({ verificationCode: new TOTP({ secret }).generate() });
  await player.press('form.verify');
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('recovery.download')]);
  const codes = readFileSync(await download.path(), 'utf8').match(/^\w{5}-\w{5}$/gm);
  await expect(player.dialog.getByRole('listitem')).toHaveText(codes);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await player.press('register.kept');
  await expect(main).toContainText('Unused: 10');

  await player.signOut();
  await player.press('account.login', player.header);
  await player.press('login.forgot');
  await expect(player.field('email')).toBeVisible();
  await player.fill(account);
  await player.press('forgot.sendLink');
  await expect(player.dialog).toContainText(player.say('in_been_out'));
  await visit(page, /http\S+/.exec(await player.lastMessage())[0]);
  await expect(page).toHaveURL(`${url}reset`);
  for (const isReloaded of [true, false]) {
    await player.fill({ newPassword: NEW_PASSWORD }, main);
    await player.press('forgot.reset', main);
    await expect(player.dialog).toContainText(player.say('check.authenticator'));
    if (isReloaded) await page.reload();
  }
  await player.press('check.useRecovery');
  await player.fill({ recoveryCode: codes[0].toUpperCase() });
  await player.press('form.continue');
  await expect(page.getByText(player.say('password.changed'))).toBeVisible();
  await player.choose('account.mine');
  await expect(main).toContainText('Unused: 9');
});

test('a one-click browser is asked at sign-out whether to be forgotten', async ({ page, addBrand }) => {
  const url = await addBrand('onetap', {
    'whitelabel.json': [flag('ONECLICKREG3', '1'), flag('USERNAMEREG3', '0')],
  });
  const player = playerAt(page);
  await visit(page, `${url}register`);
  await player.agree();
  await player.press('register.action');
  await player.press('register.kept');
  async function signOutAndReturn(choice) {
    await player.choose('account.logout');
    await expect(player.dialog).toContainText(player.say('logout.oneClick'));
    await expectAccessible(page);
    await Promise.all([page.waitForEvent('load'), player.press(choice)]);
    await hydrated(page);
    const [reply] = await Promise.all([
      page.waitForResponse('**/login/oneClick'),
      player.press('account.login', player.header),
    ]);
    return (await reply.json()).value;
  }
  expect(await signOutAndReturn('logout.remember')).toHaveProperty('account');
  await player.press('login.oneClick');
  expect(await signOutAndReturn('logout.forget')).toEqual({});
});

test('the Google tag is told of routes and of consent, and never runs beside a code', async ({
  page,
  addBrand,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  const url = await addBrand('measured', {
    'tenant.json': identity('measured', { analytics: { gtagId: 'G-ABC123' } }),
    'operations.json': { google: { provider: 'sandbox' } },
  });
  await page.route('https://www.googletagmanager.com/**', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'window.tagSaw = location.href' }),
  );
  await page.addInitScript(() => localStorage.setItem('analyticsConsent', 'granted'));
  const told = () => page.evaluate(() => window.dataLayer.map((command) => [...command]));
  for (const [address, route] of [
    ['reset#SECRET', 'reset'],
    ['oauth/google/callback?state=SECRET&code=SECRET', 'oauth/google/callback'],
    ['?token=SECRET', ''],
  ]) {
    await page.goto(url + address, { referer: `${url}reset?code=SECRET` });
    await expect.poll(() => page.evaluate(() => window.tagSaw)).toBe(url + route);
    expect(await told()).toEqual([
      [
        'consent',
        'default',
        {
          analytics_storage: 'denied',
          ad_storage: 'denied',
          ad_user_data: 'denied',
          ad_personalization: 'denied',
        },
      ],
      ['consent', 'update', { analytics_storage: 'granted' }],
      ['set', { page_location: url + route, page_referrer: url }],
      ['js', expect.anything()],
      ['config', 'G-ABC123', { send_page_view: false }],
      ['event', 'page_view'],
    ]);
  }

  await page.getByRole('contentinfo').getByRole('link', { name: 'Slots' }).click();
  await page.getByRole('searchbox').fill('private');
  await expect(page).toHaveURL(/search=private/);
  await page.getByRole('button', { name: 'Cookie choices' }).click();
  await page.getByRole('button', { name: 'Decline' }).click();
  await expect
    .poll(async () => (await told()).slice(6))
    .toEqual([
      ['set', { page_location: `${url}rng`, page_referrer: url }],
      ['event', 'page_view'],
      ['consent', 'update', { analytics_storage: 'denied' }],
    ]);

  // The reload grants consent again, which is then withdrawn in another tab.
  await page.reload();
  const lastConsent = async () => (await told()).findLast(([command]) => command === 'consent')[2];
  await expect.poll(() => page.evaluate(() => window.tagSaw)).toBeDefined();
  expect(await lastConsent()).toEqual({ analytics_storage: 'granted' });
  const otherTab = await page.context().newPage();
  await otherTab.route('https://www.googletagmanager.com/**', (route) => route.fulfill({ body: '' }));
  await visit(otherTab, url);
  await otherTab.getByRole('button', { name: 'Cookie choices' }).click();
  await otherTab.getByRole('button', { name: 'Decline' }).click();
  await expect.poll(lastConsent).toEqual({ analytics_storage: 'denied' });
});
