import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { test, visit } from '../support/browser';
import { flat } from '../support/pictures';
import { studioAt } from '../support/studio';

const BLUE = 'rgb(29, 78, 216)';
const RED = 'rgb(185, 28, 28)';

/** Each person has a tab, and with it a sign-in, of their own. */
async function signIn(context, address, role) {
  const studio = studioAt(await context.newPage());
  await studio.page.goto(address);
  await studio.signIn(role);
  return { ...studio, press: (name) => studio.page.getByRole('button', { name, exact: true }).click() };
}

async function expectSite(page, { isEdited }) {
  const header = page.getByRole('banner');
  await expect(header.getByText('Register', { exact: true })).toHaveCSS(
    'background-color',
    isEdited ? RED : BLUE,
  );
  await expect(header.getByRole('link', { name: 'VIP club' })).toHaveCount(Number(isEdited));
  await expect(header.getByRole('link', { name: 'Promotions' })).toHaveCount(Number(!isEdited));
}

async function expectNewPage(page) {
  await page.getByRole('banner').getByRole('link', { name: 'VIP club' }).click();
  await expect(page.getByRole('heading', { name: 'A table is always free' })).toBeVisible();
  await expect(page.getByText('How do I join?')).toBeVisible();
  const picture = page.getByRole('img', { name: 'The lounge at night' });
  await expect.poll(() => picture.evaluate(({ naturalWidth }) => naturalWidth)).toBeGreaterThan(0);
}

test('a newcomer makes a page and restyles the site, an admin publishes it, and it is rolled back @pictures', async ({
  browser,
  context,
  addBrand,
}) => {
  test.slow();
  const url = await addBrand('newcomer', { 'theme.json': { brand: '#1d4ed8', mode: 'light' } });
  const editor = await signIn(context, `${url}office`, 'editor');
  const { page, press, go, canvas, inspector } = editor;
  const dialog = page.getByRole('dialog');
  const visitor = await (await browser.newContext()).newPage();

  await test.step('the editor makes a page from blocks, with a picture of their own', async () => {
    await press('New page');
    await dialog.getByLabel('Title').fill('VIP club');
    await press('Create page');

    await press('Add block');
    await dialog.getByRole('button', { name: /^Hero/ }).click();
    await inspector.getByRole('textbox', { name: 'Heading', exact: true }).fill('A table is always free');
    await inspector.getByRole('button', { name: 'Picture: Choose a picture' }).click();
    const choosing = page.waitForEvent('filechooser');
    await dialog
      .getByRole('button', { name: /^Upload/ })
      .first()
      .click();
    const buffer = await flat(1600, 800).jpeg().toBuffer();
    await (await choosing).setFiles({ name: 'Lounge.jpg', mimeType: 'image/jpeg', buffer });
    await inspector.getByRole('textbox', { name: 'Picture description' }).fill('The lounge at night');
    await expect(canvas.getByRole('img', { name: 'The lounge at night' })).toBeVisible();

    await press('Add block');
    await dialog.getByRole('button', { name: /^Questions and answers/ }).click();
    await inspector.getByRole('button', { name: /^What do players often ask/ }).click();
    await inspector.getByRole('textbox', { name: /^Question/ }).fill('How do I join?');
    await expect(canvas.getByText('How do I join?')).toBeVisible();
  });

  await test.step('links it in the menu, and changes the brand colour and a feature', async () => {
    await press('Add to menu');
    await go('Theme');
    await page.getByRole('textbox', { name: 'Brand colour' }).fill('#b91c1c');
    await go('Features');
    await page.getByRole('switch', { name: 'Promotions', exact: true }).click();
  });

  await test.step('shares a preview with someone who has no account', async () => {
    await press('Share');
    await press('Create link');
    await visit(visitor, await dialog.getByLabel('Preview link').inputValue());
    await expectSite(visitor, { isEdited: true });
    await expectNewPage(visitor);
    await visit(visitor, url);
    await expectSite(visitor, { isEdited: false });
    await page.keyboard.press('Escape');
  });

  await page.getByRole('button', { name: /^Review/ }).click();
  await expect(page.getByText('An admin must publish this draft')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Publish/ })).toHaveCount(0);
  const reviewLink = await page.getByLabel('Link to this review').inputValue();
  await page.close();
  const admin = await signIn(context, reviewLink, 'admin');

  await test.step('the admin reads what changes, and publishes', async () => {
    const part = (name) => admin.page.getByRole('region', { name });
    for (const words of [
      'Added the page "VIP club"',
      'Added the entry "VIP club"',
      'Switched off "Promotions"',
      '#b91c1c',
    ])
      await expect(part(/^\d+ changes$/)).toContainText(words);
    await expect(part('Who gains and loses what')).toContainText(/loses? .*Promotions/);
    await expectSite(admin.page.getByTitle('Live now: Home').contentFrame(), { isEdited: false });
    await expectSite(admin.page.getByTitle('After publishing: Home').contentFrame(), { isEdited: true });
    await expectAccessible(admin.page);
    await admin.page.getByRole('button', { name: /^Publish \d+ changes/ }).click();
    await expect(admin.page.getByRole('link', { name: 'See the site' })).toBeVisible();
  });

  await test.step('a visitor sees it', async () => {
    await visit(visitor, url);
    await expectSite(visitor, { isEdited: true });
    await expectNewPage(visitor);
    await expectAccessible(visitor);
  });

  await test.step('the admin rolls it back', async () => {
    await admin.go('History');
    await expect(
      admin.page.getByRole('button', { name: /By demoadmin, edited by demoeditor/ }),
    ).toBeVisible();
    await admin.page.getByRole('button', { name: /^The site as it began/ }).click();
    await admin.press('Restore this version');
    await expect(admin.page.getByRole('dialog')).toContainText('Removed the page "VIP club"');
    await expectAccessible(admin.page);
    await admin.press('Restore');
    await expect(admin.page.getByRole('button', { name: /^Restored version 1.*Live now/ })).toBeVisible();

    await visit(visitor, url);
    await expectSite(visitor, { isEdited: false });
    expect((await visitor.goto(`${url}vip-club`)).status()).toBe(404);
  });
  await visitor.context().close();
});
