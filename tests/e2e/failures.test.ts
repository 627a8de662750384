import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { hydrated, test, visit } from '../support/browser';
import { identity } from '../support/folders';
import { enter, newIdentity } from '../support/player';

const heading = (page) => page.getByRole('heading', { level: 1 });
const openSlots = (page) => page.getByRole('banner').getByRole('link', { name: 'Slots' }).click();

test('an unknown address is a 404 that leads home', async ({ page, server, expectedErrors }) => {
  expectedErrors.push(/404.*no\/such\/page/);
  expect((await visit(page, server.url('aurora', '/no/such/page'))).status()).toBe(404);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Go to the home page' }).click();
  await expect(page.getByRole('heading', { name: 'The casino after dark', exact: true })).toBeVisible();
});

test('a script that is gone is a real 404, then one reload, then the error screen', async ({
  page,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/404/, /A script failed to load/, /Minified React error #4(19|22)/);
  await visit(page, server.url('aurora'));
  const gone = await page.evaluate(async () => {
    const reply = await fetch('/assets/gone-12345678.js');
    return [reply.status, reply.headers.get('content-type')];
  });
  expect(gone).toEqual([404, expect.stringContaining('json')]);

  let loads = 0;
  page.on('request', (request) => request.isNavigationRequest() && loads++);
  await page.route('**/game-list-page-*.js', (route) => route.fulfill({ status: 404 }));
  await openSlots(page);
  await expect.poll(() => loads).toBe(1);
  await expect(heading(page)).toHaveText('This page did not load');
  expect(loads).toBe(1);

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(heading(page)).toHaveText('Slots');
});

test('a call that fails says so, and can be tried again', async ({ page, server, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/, /could not reach the server/);
  await visit(page, server.url('aurora'));
  await page.route('**/wps/**', (route) => route.abort());
  await openSlots(page);
  await expect(page.getByRole('alert')).toContainText('We could not reach the server');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(heading(page)).toHaveText('Slots');
});

test('maintenance replaces an open site, which comes back by itself', async ({
  page,
  addBrand,
  expectedErrors,
}) => {
  expectedErrors.push(/503/, /carrying out maintenance/);
  await page.clock.install();
  await visit(page, await addBrand('works', {}));
  await addBrand('works', {
    'tenant.json': identity('works', {
      maintenance: true,
      resources: { customerService1: 'mailto:a@works.example' },
    }),
  });
  await openSlots(page);
  await expect(heading(page)).toHaveText('Back shortly');
  await expect(page.getByRole('link', { name: 'Customer service' })).toBeVisible();
  await expectAccessible(page);

  await addBrand('works', {});
  await page.clock.runFor(31_000);
  await expect(heading(page)).toHaveText('Slots');
});

test("the region screen shows the visitor's own address", async ({ page, addBrand, expectedErrors }) => {
  expectedErrors.push(/451/);
  const url = await addBrand('fenced', {
    'operations.json': { regions: { blockedRanges: ['127.0.0.0/8'] } },
  });
  expect((await visit(page, url)).status()).toBe(451);
  await expect(page.getByText(/Your IP address: .127\.0\.0\.1/)).toBeVisible();
  await expectAccessible(page);
});

test(
  'images come from the CDN, and from the site when it fails',
  { tag: '@pictures' },
  async ({ page, addBrand, expectedErrors }) => {
    expectedErrors.push(/cdn\.example/);
    const url = await addBrand('cdn', {
      'tenant.json': identity('cdn', { imageCDNs: ['https://cdn.example/pull/'] }),
    });
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>';
    await page.route('https://cdn.example/**', (route) =>
      route.request().url().includes('/pull/brand/')
        ? route.abort()
        : route.fulfill({ contentType: 'image/svg+xml', body: svg }),
    );
    await visit(page, url);
    await expect(page.getByRole('main').locator('img').first()).toHaveJSProperty('naturalWidth', 7);
    await expect(page.getByRole('banner').locator('img').first()).toHaveJSProperty('naturalWidth', 64);
  },
);

test('the analytics tag loads only after consent, which can be taken back', async ({ page, addBrand }) => {
  const requests = [];
  await page.route('https://www.googletagmanager.com/**', (route) => {
    requests.push(route.request().url());
    return route.fulfill({ contentType: 'text/javascript', body: 'window.tagRan = true' });
  });
  await visit(
    page,
    await addBrand('counted', { 'tenant.json': identity('counted', { analytics: { gtagId: 'g-abc123' } }) }),
  );
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Decline' }).click();
  await page.reload({ waitUntil: 'networkidle' });
  await hydrated(page);
  await expect(page.getByRole('button', { name: 'Decline' })).toHaveCount(0);
  expect(requests).toEqual([]);

  for (const [answer, silenced] of [
    ['Allow', false],
    ['Decline', true],
  ]) {
    await page.getByRole('button', { name: 'Cookie choices' }).click();
    await page.getByRole('button', { name: answer }).click();
    await expect
      .poll(() => page.evaluate(() => [window.tagRan, window['ga-disable-G-ABC123']]))
      .toEqual([true, silenced]);
  }
  expect(requests).toEqual(['https://www.googletagmanager.com/gtag/js?id=G-ABC123']);
});

test('a member who reloads during an outage keeps their page, and is let in when it ends', async ({
  page,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 503/);
  const { username } = newIdentity();
  await enter(page, server.url('aurora'), { username }, '/member/wallet');
  const json = {
    success: false,
    errorCode: 'database_unreachable',
    message: 'The database is not answering.',
  };
  await page.route('**/wps/member/info', (route) => route.fulfill({ status: 503, json }));
  await page.reload();
  await expect(page.getByText(json.message)).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.unrouteAll();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Wallet');
  await expect(page.getByText(json.message)).toHaveCount(0);
});
