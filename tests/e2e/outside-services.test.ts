import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import ts from 'typescript';
import { test as siteTest, visit } from '../support/browser';
import { flag } from '../support/folders';
import { playerAt } from '../support/player';
import { outsideOrigins } from '../support/provider-origins';

const MODULES = join(import.meta.dirname, '../../src/client/features/accounts/outside');
const FOLDERS = { 'outside-error': '../../../runtime/forms', languages: '../../../../shared/wording' };
const PHONE = '+447700900123';

const FIREBASE_ANSWERS = {
  recaptchaParams: { recaptchaSiteKey: 'site-key' },
  'accounts:sendVerificationCode': { sessionInfo: 'session' },
  'accounts:signInWithPhoneNumber': { idToken: 'id-token' },
};

/** A browser cannot resolve the "@/" alias, so it becomes a path, of which only the last part is read. */
const sourceOf = (name) =>
  readFileSync(join(MODULES, FOLDERS[name] ?? '', `${name}.ts`), 'utf8').replaceAll("from '@/", "from '/");

/** Runs in the page as either widget's script. It ends each widget by the callback that `window.outcome` names. */
function widgetScript() {
  window.widgets = [];
  const render = (element, options) => {
    element.append(document.createElement('span'));
    queueMicrotask(() => options[window.outcome ?? 'callback']?.('widget-token'));
    return window.widgets.push(options);
  };
  const remove = () => document.querySelector('span').remove();
  window.turnstile = window.grecaptcha = { render, remove, execute() {}, reset() {} };
  window[new URL(document.currentScript.src).searchParams.get('onload')]();
}

/** An empty form under the policy that these providers get. Every request is answered here, so none leaves the browser. */
async function openForm(page) {
  const { script, connect } = outsideOrigins({
    sms: { provider: 'firebase' },
    botCheck: { provider: 'turnstile' },
  });
  const policy = `script-src 'self' ${script.join(' ')}; connect-src ${connect.join(' ')}`;
  const outside = { scripts: [], calls: [], overrides: {} };
  await page.route('**/*', (route, request) => {
    const { hostname, pathname, search, href } = new URL(request.url());
    const name = pathname.split('/').at(-1);
    if (outside.overrides[name]) return outside.overrides[name](route);
    if (hostname.endsWith('.localhost')) return route.continue();
    if (pathname === '/') {
      return route.fulfill({
        contentType: 'text/html',
        headers: { 'content-security-policy': policy },
        body: '<form></form>',
      });
    }
    if (request.resourceType() === 'script') {
      const isOwn = hostname === 'brand.example';
      if (!isOwn) outside.scripts.push(href);
      const body = isOwn
        ? ts.transpile(sourceOf(name), {
            target: 'es2023',
            module: 'esnext',
          })
        : `(${widgetScript})()`;
      return route.fulfill({ contentType: 'text/javascript', body });
    }
    if (!FIREBASE_ANSWERS[name]) return route.abort();
    outside.calls.push([
      request.method(),
      pathname + search,
      request.headers()['x-firebase-locale'],
      request.postDataJSON(),
    ]);
    return route.fulfill({ json: FIREBASE_ANSWERS[name] });
  });
  await page.goto('https://brand.example/');
  return outside;
}

/** These two resolve to the token, or to the kind of error. */
const turnstileToken = (page, language = 'en') =>
  page.evaluate(async (language) => {
    const { solveTurnstile } = await import('/turnstile');
    return solveTurnstile('site-key', document.forms[0], language).catch(({ kind }) => kind);
  }, language);

const firebaseToken = (page, phone = PHONE) =>
  page.evaluate(async (phone) => {
    const { confirmFirebaseCode, sendFirebaseCode } = await import('/firebase-phone');
    const project = { apiKey: 'api-key', language: 'zh-Hant' };
    return sendFirebaseCode(project, phone, document.forms[0])
      .then((attempt) => confirmFirebaseCode(project, attempt, '123456'))
      .catch(({ kind }) => kind);
  }, phone);

const endWidgetsBy = (page, outcome) => page.evaluate((outcome) => (window.outcome = outcome), outcome);

test("Turnstile loads once it can, gives a token in the page's language, and leaves nothing behind", async ({
  page,
}) => {
  const outside = await openForm(page);
  outside.overrides = { 'api.js': (route) => route.abort() };
  expect(await turnstileToken(page)).toBe('network');
  outside.overrides = {};

  for (const [language, expected] of Object.entries({
    'pt-BR': 'pt',
    'zh-Hans': 'zh-cn',
    'zh-Hant': 'zh-tw',
    'zh-HK': 'zh-tw',
  })) {
    expect(await turnstileToken(page, language)).toBe('widget-token');
    expect(await page.evaluate(() => window.widgets.at(-1))).toMatchObject({
      sitekey: 'site-key',
      language: expected,
    });
  }
  for (const outcome of ['error-callback', 'timeout-callback', 'unsupported-callback']) {
    await endWidgetsBy(page, outcome);
    expect(await turnstileToken(page), outcome).toBe('captchaFailed');
  }
  expect(outside.scripts).toEqual([
    'https://challenges.cloudflare.com/turnstile/v0/api.js?render=explicit&onload=onTurnstileReady',
  ]);
  expect(await page.innerHTML('form')).toBe('');
});

test('Firebase sends a code after reCAPTCHA, exchanges it for a token, and names each failure', async ({
  page,
}) => {
  const outside = await openForm(page);
  expect(await firebaseToken(page, '')).toBe('missingPhone');
  expect(await firebaseToken(page)).toBe('id-token');
  expect(outside.calls).toEqual([
    ['GET', '/v1/recaptchaParams?key=api-key', 'zh-TW', null],
    [
      'POST',
      '/v1/accounts:sendVerificationCode?key=api-key',
      'zh-TW',
      { phoneNumber: PHONE, recaptchaToken: 'widget-token' },
    ],
    [
      'POST',
      '/v1/accounts:signInWithPhoneNumber?key=api-key',
      'zh-TW',
      { sessionInfo: 'session', code: '123456' },
    ],
  ]);
  expect(await page.evaluate(() => window.widgets)).toMatchObject([
    { sitekey: 'site-key', size: 'invisible' },
  ]);

  const [params, send, confirm] = Object.keys(FIREBASE_ANSWERS);
  for (const [step, status, message, kind] of [
    [params, 400, 'API key not valid. Please pass a valid API key.', 'notEnabled'],
    [params, 403, 'Requests from this referer are blocked.', 'notEnabled'],
    [send, 400, 'INVALID_PHONE_NUMBER : TOO_SHORT', 'invalidPhone'],
    [send, 400, 'TOO_MANY_ATTEMPTS_TRY_LATER', 'tooManyRequests'],
    [send, 400, 'CAPTCHA_CHECK_FAILED : Hostname match not found', 'captchaFailed'],
    [send, 400, 'QUOTA_EXCEEDED', 'quota'],
    [send, 500, undefined, 'unknown'],
    [send, undefined, undefined, 'network'],
    [confirm, 400, 'INVALID_CODE', 'invalidCode'],
    [confirm, 400, 'SESSION_EXPIRED', 'codeExpired'],
  ]) {
    outside.overrides = {
      [step]: (route) => (status ? route.fulfill({ status, json: { error: { message } } }) : route.abort()),
    };
    expect(await firebaseToken(page), message).toBe(kind);
  }
  outside.overrides = {};
  for (const [outcome, kind] of Object.entries({
    'expired-callback': 'captchaFailed',
    'error-callback': 'network',
  })) {
    await endWidgetsBy(page, outcome);
    expect(await firebaseToken(page), outcome).toBe(kind);
  }
  expect(outside.scripts).toEqual([
    'https://www.google.com/recaptcha/api.js?render=explicit&hl=zh-TW&onload=onRecaptchaReady',
  ]);
  expect(await page.innerHTML('form')).toBe('');
});

test('a script that never comes and a puzzle that is closed both end the wait', async ({ page }) => {
  await page.clock.install();
  const outside = await openForm(page);

  await endWidgetsBy(page, 'nothing');
  const unsolved = firebaseToken(page);
  await page.waitForSelector('span', { state: 'attached' });
  await page.clock.fastForward(120_000);
  expect(await unsolved).toBe('captchaFailed');

  outside.overrides = { 'api.js': () => page.clock.fastForward(10_000) };
  expect(await turnstileToken(page)).toBe('network');
});

siteTest(
  "the sign-in form sends Turnstile's and Firebase's tokens, as plain JSON where it cannot encrypt",
  async ({ page, addBrand }) => {
    const outside = await openForm(page);
    const bodies = [];
    outside.overrides.login = (route) => {
      bodies.push(route.request().postDataJSON());
      return route.fulfill({
        json: { success: false, errorCode: 'refused', message: `Try ${bodies.length}` },
      });
    };
    await page.addInitScript(() => Object.defineProperty(window, 'isSecureContext', { value: false }));
    const url = await addBrand('outside', {
      'whitelabel.json': flag('MOBILEVERCODELOGIN3', '1'),
      'operations.json': {
        sms: { provider: 'firebase', projectId: 'project', apiKey: 'api-key' },
        botCheck: { provider: 'turnstile', siteKey: 'site-key', secretKey: { env: 'STAND_IN_UNSET' } },
      },
    });
    const player = playerAt(page);
    await visit(page, url);
    await player.signIn({ username: 'alice', password: 'secret' });
    await expect(player.dialog).toContainText('Try 1');

    await player.tab('sms');
    await player.fill({ mobileNum: '+84 0912 345 678' });
    await player.press('code.send');
    await expect(player.dialog.getByRole('button', { name: /^Resend in (1:00|0:)/ })).toBeDisabled();
    await page.reload();
    await player.fill({ verificationCode: '١٢٣٤٥٦' });
    for (const reply of ['Try 2', 'Try 3']) {
      await player.press('account.login');
      await expect(player.dialog).toContainText(reply);
    }
    const bySms = { firebaseChannel: 'sms', firebaseIdToken: 'id-token' };
    expect(bodies).toMatchObject([{ challenge: 'widget-token' }, bySms, bySms]);
    expect(outside.calls.map((call) => call.at(-1))).toMatchObject([
      null,
      { phoneNumber: '+84912345678' },
      { code: '123456' },
    ]);
  },
);
