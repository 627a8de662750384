import { expect } from '@playwright/test';
import { openPostgres } from '@/server/platform/db/postgres';
import { takesKey } from '@/shared/api/endpoint';
import { ENDPOINTS } from '@/shared/app/definitions';
import accountWording from '@/shared/locales/en/account.json' with { type: 'json' };
import siteWording from '@/shared/locales/en/site.json' with { type: 'json' };
import { addBrandTo, test as base } from '../support/browser';
import { KEYED_FORMS, keyedBrand, memberAt, staffAt } from '../support/keyed-forms';

const WORDING = { ...siteWording, ...accountWording };

/**
 * Runs in the page. While `isLosing`, a keyed call reaches the server and its reply does not come back. With
 * `staysDown` nor do the replies after it, from which the page would learn that there is nothing left to send.
 */
function breakTheLine(staysDown) {
  const { send, setRequestHeader } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.setRequestHeader = function (name, value) {
    if (name === 'Idempotency-Key') window.isDown = this.isLost = window.isLosing;
    setRequestHeader.call(this, name, value);
  };
  XMLHttpRequest.prototype.send = function (body) {
    if (this.isLost || (staysDown && window.isDown)) this.onloadend = this.onerror;
    send.call(this, body);
  };
}

/** The brands that each server has been given, with their staff. */
const brands = new Map();

const test = base.extend({
  /** Opens a call's form for a new member, and resolves to what drives it. */
  formOf: ({ server, postgres, context }, provide) =>
    provide(async (name) => {
      const {
        walletType = 'seamless',
        account,
        prepare,
        path,
        within,
        open,
        fields,
        send,
        effect,
      } = KEYED_FORMS[name];
      const id = `lossy-${walletType}`;
      if (!brands.has(server.url(id)))
        brands.set(server.url(id), await staffAt(await addBrandTo(server, id, keyedBrand(walletType))));
      const url = server.url(id);
      const query = (text) => {
        const { db, close } = openPostgres(postgres.url);
        return db.execute(text).finally(close);
      };
      const scene = { url, query, staff: brands.get(url), member: await memberAt(url, account) };
      await prepare?.(scene);
      const address = new URL(typeof path === 'string' ? path : await path(scene), url).href;
      await context.addInitScript(breakTheLine, KEYED_FORMS[name].isSpent);
      await context.addInitScript((tokens) => location.host && Object.assign(sessionStorage, tokens), {
        token: scene.member.token,
        staffToken: scene.staff.token,
      });
      const keys = [];
      context.on('request', (request) => keys.push(...[request.headers()['idempotency-key'] ?? []].flat()));
      const button = (part, label) =>
        part.getByRole('button', { name: WORDING[label] ?? label, exact: true });
      const part = () => (open ? scene.page.getByRole('dialog') : scene.page.locator('body'));
      const form = {
        keys,
        alert: () => part().getByRole('alert'),
        effect: () => effect(scene),
        /** In a new tab, which has kept less than one that is reloaded. */
        async load({ keepsOld = false } = {}) {
          if (!keepsOld) await scene.page?.close();
          form.page = scene.page = await context.newPage();
          await scene.page.goto(address);
        },
        returnTo: (page) => (form.page = scene.page = page),
        async fill(changes) {
          if (open && (await part().count()) === 0)
            await button(within?.(scene) ?? scene.page.getByRole('main'), open).click();
          for (const [label, value] of Object.entries({ ...fields, ...changes }))
            await part()
              .getByLabel(WORDING[label] ?? label, { exact: true })
              .fill(value);
        },
        async send({ isLosing = false } = {}) {
          await scene.page.evaluate((value) => (window.isLosing = value), isLosing);
          const [request] = await Promise.all([
            scene.page.waitForEvent('requestfinished', (each) => 'idempotency-key' in each.headers()),
            button(part(), send).click(),
          ]);
          if (isLosing) await expect(form.alert()).toBeVisible();
          return (await request.response()).status();
        },
      };
      await form.load();
      return form;
    }),
});

test('every call that takes a key has its form here', () => {
  const keyed = Object.keys(ENDPOINTS).filter((name) => takesKey(ENDPOINTS[name]));
  expect(Object.keys(KEYED_FORMS).sort()).toEqual(keyed.sort());
});

for (const [name, { isSpent, once }] of Object.entries(KEYED_FORMS)) {
  test(`${name} is done once, though its reply is lost and it is sent again`, async ({ formOf }) => {
    const form = await formOf(name);
    await form.fill();
    expect(await form.send({ isLosing: true })).toBe(200);
    if (!isSpent) {
      await form.send({ isLosing: true });
      await form.load();
      await form.fill();
    }
    expect(await form.send()).toBe(200);
    await expect(form.alert()).toHaveCount(0);
    expect([await form.effect(), new Set(form.keys).size]).toEqual([once, 1]);
  });
}

test('an adjustment that is typed again in other words is not made twice unawares', async ({
  formOf,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 422/);
  const form = await formOf('adjustBalance');
  await form.fill();
  await form.send({ isLosing: true });
  await expect(form.alert()).toContainText('may have gone through');
  await form.page.reload();
  await form.fill({ Amount: '5.00', Reason: 'As a goodwill gesture' });
  await form.send();
  await expect(form.alert()).toHaveText(WORDING['amount.alreadyDone']);
  expect(await form.effect()).toBe('105.00');
  await form.send();
  expect(await form.effect()).toBe('110.00');
});

test('a transfer that is sent again a day later says that the first went through', async ({
  formOf,
  context,
}) => {
  const form = await formOf('transferToUpline');
  await form.fill();
  await form.send({ isLosing: true });
  await context.clock.setSystemTime(Date.now() + 86_400_000);
  await form.send();
  await expect(form.alert()).toHaveText(WORDING['amount.alreadyDone']);
  expect(await form.effect()).toBe('90.00');
});

test('a form that is in doubt keeps its key after another tab has heard how it went', async ({ formOf }) => {
  const form = await formOf('adjustBalance');
  const first = form.page;
  await form.fill();
  await form.send({ isLosing: true });
  await form.load({ keepsOld: true });
  await form.fill();
  await form.send();
  await expect(form.page.getByRole('dialog')).toHaveCount(0);
  form.returnTo(first);
  await form.send();
  expect(await form.effect()).toBe('105.00');
});

test("one tab's answer leaves the key of a later request that another tab has in doubt", async ({
  formOf,
}) => {
  const form = await formOf('adjustBalance');
  const first = form.page;
  await form.fill();
  await form.send({ isLosing: true });
  await form.load({ keepsOld: true });
  const second = form.page;
  async function sendAfresh(options) {
    await expect(form.page.getByRole('dialog')).toHaveCount(0);
    await form.fill();
    await form.send(options);
  }
  await sendAfresh();
  await sendAfresh({ isLosing: true });
  form.returnTo(first);
  await form.send();
  await expect(first.getByRole('dialog')).toHaveCount(0);
  form.returnTo(second);
  await second.reload();
  await sendAfresh();
  expect(await form.effect()).toBe('110.00');
});
