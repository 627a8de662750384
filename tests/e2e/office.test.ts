import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { expectNoSidewaysScroll, test } from '../support/browser';
import { openOffice } from '../support/desk';
import { flag } from '../support/folders';
import { keyedBrand, memberAt, staffAt } from '../support/keyed-forms';
import { PAY_TO, PAYMENT_PASSWORD, picture, proofForm } from '../support/money';

const scrolled = (page) => () => page.evaluate(() => Math.round(scrollY));

/** Names and amounts in a sentence are set in direction marks. */
const plainText = async (locator) => (await locator.innerText()).replace(/[\u2068\u2069]/g, '');

async function withdraw(member, amount) {
  const paymentPassword = PAYMENT_PASSWORD;
  const { id: payoutAccountId } = await member('addPayoutAccount', { ...PAY_TO, paymentPassword });
  return (await member('withdraw', { amount, payoutAccountId, paymentPassword })).id;
}

async function dispute(page, { url, member, staff }, amount) {
  const id = await withdraw(member, amount);
  await staff('decideWithdrawal', { id, decision: 'pay' });
  const { host, port } = new URL(url);
  const reply = await page.request.post(`http://127.0.0.1:${port}/wps/wallet/withdrawals/${id}/dispute`, {
    headers: { host, authorization: `Bearer ${member.token}` },
    multipart: proofForm([await picture('png', [1200, 1600]).toBuffer()]),
  });
  expect(reply.ok()).toBe(true);
}

test('a search, its page and the place on it survive Back, and a page opens at its top', async ({
  context,
  addBrand,
}) => {
  const url = await addBrand('finding', { 'register.json': { fullname: { enabled: true } } });
  const [staff, member] = [await staffAt(url), await memberAt(url)];
  await member('updateProfile', { fullname: 'Nguyễn Văn Đức' });
  for (let line = 0; line < 60; line++) await staff('lookUpMember', { memberId: member.id });
  const { page, go } = await openOffice(context, url);
  await page.setViewportSize({ width: 1440, height: 500 });
  const rows = page.locator('main tbody tr');

  await go('Members');
  await page.getByRole('searchbox').fill('nguyen van duc');
  await expect(page.getByRole('heading', { name: 'Matches' })).toBeVisible();
  await page.getByRole('link', { name: member.username }).click();
  await expect(page.getByRole('heading', { name: 'Ledger' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('nguyen van duc');
  await expect(rows).toHaveText([/Nguyễn Văn Đức/]);

  await go('Audit log');
  await page.getByLabel('Kind of action').selectOption('Look-ups and exports');
  await expect(page).toHaveURL(/kind=lookUps/);
  await expect(rows).toHaveText(Array(50).fill(/opened .*'s page/));
  await page.getByRole('button', { name: 'Older' }).click();
  await expect(rows).toHaveCount(11);
  await expect(rows.first()).toBeInViewport();
  await page.reload();
  await expect(rows).toHaveText(Array(11).fill(/demoadmin.? opened .*'s page/));
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Newer' }).click();
  await expect(rows).toHaveCount(50);
  const link = rows.nth(40).getByRole('link');
  await link.scrollIntoViewIfNeeded();
  const place = await scrolled(page)();
  expect(place).toBeGreaterThan(1000);
  await link.click();
  await expect(page.getByRole('heading', { name: 'Personal data' })).toBeVisible();
  expect(await scrolled(page)()).toBe(0);
  await expect(page.getByRole('main')).toBeFocused();
  await page.goBack();
  await expect.poll(scrolled(page)).toBe(place);
});

test(
  "a member's page lists their payments, and a proof zooms by a press and by keyboard",
  { tag: '@pictures' },
  async ({ context, addBrand }) => {
    const url = await addBrand('payments', keyedBrand('seamless'));
    const [staff, member] = [await staffAt(url), await memberAt(url)];
    for (let amount = 11; amount <= 16; amount++) {
      const { id } = await member('deposit', { amount: String(amount), method: 'bank' });
      await staff('decideDeposit', { id, decision: 'confirm' });
    }
    const { page } = await openOffice(context, url);
    await dispute(page, { url, member, staff }, '40');
    await page.setViewportSize({ width: 360, height: 740 });
    await expect(page.getByRole('heading', { name: 'Today' })).toBeVisible();
    await page.goto(`${url}office/members/${member.id}`);
    const deposits = page.locator('section', { has: page.getByRole('heading', { name: 'Deposits' }) });
    await deposits.getByRole('button', { name: 'Next' }).click();
    await expect(deposits.locator('tbody tr')).toHaveText([/Paid.*Bank transfer.*€11.00/]);
    await expect(page).toHaveURL(/deposits=2/);
    await expectNoSidewaysScroll(page);

    await page.getByRole('table', { name: 'Withdrawals' }).getByRole('button', { name: 'Picture 1' }).click();
    const [proof, frame] = ['img', 'group'].map((role) => page.getByRole(role, { name: 'Picture 1' }));
    await expect(proof).toHaveJSProperty('naturalWidth', 1200);
    await expect(proof).toBeInViewport({ ratio: 0.99 });
    const { width } = await proof.boundingBox();
    const zoom = async () => Math.round((await proof.boundingBox()).width / width);
    await page.keyboard.press('+');
    await expect.poll(zoom).toBe(2);
    await frame.click();
    await expect.poll(zoom).toBe(4);
    const left = await frame.evaluate(({ scrollLeft }) => scrollLeft);
    expect(left).toBeGreaterThan(width);
    await page.keyboard.press('ArrowRight');
    await expect.poll(() => frame.evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(left);
    await page.getByRole('button', { name: 'Zoom out' }).click();
    await expect.poll(zoom).toBe(2);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name: 'Picture 1' })).toBeFocused();
    await expect(page.getByRole('button', { name: 'Picture 1' })).toBeInViewport();
  },
);

test('every question names its member and its amount, and a bad field is explained under it', async ({
  context,
  addBrand,
}) => {
  const flags = ['AGENTPOLICY3', 'DAILYSAL3'].map((id) => flag(id, '1'));
  const url = await addBrand('asking', { ...keyedBrand('seamless'), 'whitelabel.json': flags });
  const [staff, member] = [
    await staffAt(url),
    await memberAt(url, { role: 'agent', email: 'a@example.com', facts: ['unverified'] }),
  ];
  const { page, go } = await openOffice(context, url);
  const tiers = [{ from: '0', activeMembers: 0, rate: '1' }];
  await staff('giveContract', { memberId: member.id, kind: 'dailyWage', period: 'daily', tiers });
  await member('deposit', { amount: '20', method: 'bank' });
  await member('enterActivity', { id: 'activity', comment: 'I shared it' });
  await dispute(page, { url, member, staff }, '40');
  await withdraw(member, '15');
  await staff('imposeExclusion', { memberId: member.id, kind: 'imposed', months: 6, reason: 'Harm' });
  const dialog = page.getByRole('dialog');
  const open = (name) => page.getByRole('main').getByRole('button', { name, exact: true }).click();

  async function expectQuestionsToName(...parts) {
    const buttons = await page.locator('main button[aria-haspopup=dialog]').all();
    expect(buttons.length).toBeGreaterThan(1);
    for (const button of buttons) {
      await button.click();
      for (const part of [member.username, ...parts]) await expect(dialog).toContainText(part);
      await page.keyboard.press('Escape');
      await expect(dialog).toHaveCount(0);
    }
  }

  for (const [queue, amount] of Object.entries({
    Deposits: '€20.00',
    Withdrawals: '€15.00',
    Disputes: '€40.00',
    Claims: '€10.00',
  })) {
    await go(queue);
    await expect(page.getByRole('row', { name: member.username })).toContainText(amount);
    await expectQuestionsToName(amount);
  }
  await page.getByRole('link', { name: member.username }).click();
  for (const name of ['End contract', 'Lift', 'Not theirs', 'Take money', 'Erase'])
    await expect(page.getByRole('button', { name, exact: true })).toBeVisible();
  await expectQuestionsToName();

  await open('Take money');
  await dialog.getByLabel('Amount').fill('5');
  expect(await plainText(dialog.getByRole('heading'))).toBe(`Take €5.00 from ${member.username}'s balance?`);
  await page.keyboard.press('Escape');

  await open('Change daily wage');
  const least = dialog.getByRole('group', { name: 'Tier 1' }).getByRole('textbox').first();
  await least.fill('9'.repeat(20));
  await least.press('Enter');
  await expect(least).toHaveAccessibleDescription(/^The largest amount is/);
  await page.keyboard.press('Escape');

  await go('Messages');
  await open('Send to one member');
  await dialog.getByLabel('Username').fill(member.username.toUpperCase());
  await expect.poll(() => plainText(dialog.getByRole('status'))).toBe(`It goes to ${member.username}.`);
});
