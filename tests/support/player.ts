import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { call } from '../../scripts/bench/load.js';
import { hydrated, visit } from './browser';

export const PASSWORD = 'Correct-horse-7';
export const NEW_PASSWORD = 'Another-one-88';

let accounts = 0;

function withCpfCheckDigit(digits) {
  const sum = [...digits].reduce((total, digit, at) => total + digit * (digits.length + 1 - at), 0);
  return digits + (((sum * 10) % 11) % 10);
}

/** A name, a CPF and the end of a phone number that no other test on this worker's server has. */
export function newIdentity() {
  const serial = String(++accounts).padStart(2, '0');
  const cpf = withCpfCheckDigit(withCpfCheckDigit(`529${serial.padStart(6, '0')}`));
  return { serial, username: `player${serial}`, email: `player${serial}@example.com`, cpf };
}

/** Drives the account forms by their labels, in a language. */
export function playerAt(page, language = 'en') {
  const wording = Object.assign(
    ...['site', 'account'].map((part) =>
      JSON.parse(
        readFileSync(new URL(`../../src/shared/locales/${language}/${part}.json`, import.meta.url), 'utf8'),
      ),
    ),
  );
  const say = (key) => wording[key].replace(/\{0\}.*/, '');
  const dialog = page.getByRole('dialog');
  const named = (key) => ({ name: say(key), exact: !wording[key].includes('{0}') });
  const header = page.getByRole('banner');
  const menu = header
    .getByRole('button', { name: say('account.menu') })
    .and(page.locator('[aria-haspopup=menu]'));

  const player = {
    say,
    dialog,
    header,
    menu,
    field: (name, within = dialog) =>
      within.getByLabel(say(`field.${name}`), { exact: true }).and(page.locator('input')),
    async fill(values, within) {
      for (const [name, value] of Object.entries(values)) await player.field(name, within).fill(value);
    },
    press: (key, within = dialog) => within.getByRole('button', named(key)).click(),
    tab: (method) => dialog.getByRole('tab', named(`method.${method}`)).click(),
    agree: () => dialog.getByRole('checkbox', named('register.terms')).check(),
    /** A sandbox call, made by the page because only a browser resolves *.localhost. */
    sandbox: (path, body) =>
      page.evaluate(
        async ([path, body]) => {
          const init = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body };
          return (await (await fetch(`/sandbox/${path}`, { ...init, credentials: 'omit' })).json()).value;
        },
        [path, body && JSON.stringify(body)],
      ),
    lastMessage: async () => (await player.sandbox('outbox'))[0].text,
    async enterSentCode() {
      await player.press('code.send');
      await expect(dialog.getByRole('button', named('code.wait'))).toBeDisabled();
      await player.fill({ verificationCode: /\d{6}/.exec(await player.lastMessage())[0] });
    },
    async signIn(values) {
      await player.press('account.login', header);
      await player.fill(values);
      await player.press('account.login');
    },
    async choose(key) {
      await menu.click();
      await page.getByRole('menuitem', { name: new RegExp(`^${say(key)}( \\d.*)?$`) }).click();
    },
    /** For a brand that has a popup for the first sign-in. */
    async closeWelcome() {
      await expect(dialog.getByRole('link', named('announcements.go'))).toBeVisible();
      await player.press('common.close');
    },
    async signOut(button = 'account.logout') {
      await player.choose('account.logout');
      await Promise.all([page.waitForEvent('load'), player.press(button)]);
      await hydrated(page);
      await expect(header.getByRole('button', named('account.login'))).toBeVisible();
    },
  };
  return player;
}

/** Makes a member, and has this browser signed in as them. */
export async function enter(page, url, account, path) {
  const { host, port } = new URL(url);
  const body = { password: PASSWORD, ...account };
  const { token } = await call({ port }, 'POST', '/sandbox/members', { headers: { host }, body });
  await openWithToken(page, url, token, path);
}

export async function openWithToken(page, url, token, path) {
  // Any page at the brand's address can keep the token, and an empty one is the soonest.
  const empty = { contentType: 'text/html', body: '<link rel="icon" href="data:,">' };
  await page.route(url, (route) => route.fulfill(empty), { times: 1 });
  await page.goto(url);
  await page.evaluate((value) => sessionStorage.setItem('token', value), token);
  await visit(page, new URL(path, url).href);
}
