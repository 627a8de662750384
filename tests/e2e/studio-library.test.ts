import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { test } from '../support/browser';
import { flat, HEIC } from '../support/pictures';
import { copyBrand, openStudio } from '../support/studio';

const file = (name, buffer) => ({ name, buffer, mimeType: 'application/octet-stream' });
const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' });

test('an editor uploads pictures, and focuses, renames and replaces one everywhere @pictures', async ({
  context,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/studio\/files/, /Blocked script execution/);
  const blocks = [
    { type: 'hero', title: 'Harbour', image: 'old.png' },
    { type: 'richText', html: '<img src="old.png" alt="The quay">' },
  ];
  const files = {
    'assets/old.png': await flat(300, 200).png().toBuffer(),
    'pages/quay.json': { title: 'Quay', blocks },
  };
  const url = await copyBrand(server, 'library', { files });
  const { page, panel, inspector, canvas, saved } = await openStudio(context, url, {
    query: { section: 'pictures' },
  });

  await page.route('**/studio/files', (route) => route.abort(), { times: 1 });
  const script =
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>window.ran = true</script></svg>';
  await panel
    .locator('input[type=file]')
    .setInputFiles([
      file('Summer Sale.JPG', await flat().jpeg().toBuffer()),
      file('IMG_7.jpg', HEIC),
      file('mark.svg', Buffer.from(script)),
    ]);
  await expect(panel.getByRole('alert').filter({ hasText: 'IMG_7.jpg' })).toContainText(
    'This is a HEIC photo',
  );
  await button(panel, 'Try again').click();
  await expect(button(panel, /^summer-sale.jpg/)).toContainText('Not used');

  const tab = await context.newPage();
  await tab.goto(
    new URL(
      await button(panel, /^mark.svg/)
        .locator('img')
        .getAttribute('src'),
      url,
    ).href,
  );
  expect([await tab.evaluate(() => window.ran), await page.evaluate(() => window.ran)]).toEqual([
    undefined,
    undefined,
  ]);
  await tab.close();

  await button(panel, /^old.png/).click();
  await expect(inspector).toContainText('300 × 200 pixels');
  await inspector.getByLabel('Focal point').press('ArrowRight');
  await inspector.getByLabel('Name').fill('The Quay');
  await page.keyboard.press('Enter');
  await expect(button(panel, /^the-quay.png/)).toContainText('Used in 2 places');
  await inspector
    .locator('input[type=file]')
    .setInputFiles(file('new.webp', await flat(400, 100).webp().toBuffer()));
  await expect(inspector).toContainText('400 × 100 pixels');
  await expectAccessible(page);
  await saved();

  await button(inspector, 'Delete').click();
  await button(page.getByRole('dialog', { name: 'the-quay.webp is in use' }), /Hero/).click();
  await expect(canvas.getByRole('img', { name: 'The quay' })).toHaveAttribute('height', '100');
  await expect(canvas.locator('[data-place="0"] img')).toHaveCSS('object-position', '55% 50%');

  await button(inspector, 'Picture: the-quay.webp').click();
  await page.getByRole('dialog').getByRole('searchbox').fill('summer');
  await page.evaluate(
    async (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], 'image.png'));
      document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    [...(await flat(20, 20).png().toBuffer())],
  );
  await expect(button(inspector, 'Picture: image.png')).toBeFocused();
});

test('an editor arranges the top menu and the registration form, and the canvas follows', async ({
  context,
  server,
}) => {
  const files = {
    'layout.json': {},
    'whitelabel.json': [{ modId: 'PROMO3', enabled: '0' }],
    'pages/quay.json': { title: 'The quay', blocks: [] },
  };
  const url = await copyBrand(server, 'menus', { files });
  const { page, panel, inspector, canvas, go, saved } = await openStudio(context, url, {
    query: { section: 'menus' },
  });
  const links = canvas.getByRole('banner').getByRole('navigation').first();
  await expect(button(panel, /^Promotions/)).toContainText('switched off');

  await button(panel, /^Slots/).click();
  await expect(button(page, /^Undo/)).toBeDisabled();
  await inspector.getByRole('textbox', { name: 'Name' }).pressSequentially('Reels');
  await button(panel, 'Hide Hot games').click();
  await expect(links).toHaveText(/^Reels/);

  await button(panel, 'Add to the menu').click();
  await page.getByRole('combobox', { name: 'A page or an address' }).fill('quay');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await button(panel, 'More for Reels').click();
  await page.getByRole('menuitem', { name: 'Put in a new group' }).click();
  await inspector.getByRole('textbox', { name: 'Name' }).fill('Play');
  await button(panel, 'More for The quay').click();
  await page.getByRole('menuitem', { name: 'Move into “Play”' }).click();
  await expect(panel.getByRole('list', { name: 'Play' }).getByRole('listitem')).toHaveText([
    /Reels/,
    /The quay/,
  ]);
  await expect(links).toHaveText(/^Play/);

  await go('Sign-up');
  await expect(canvas.getByRole('dialog')).toBeVisible();
  await button(panel, 'Add a field').click();
  await page.getByRole('menuitem', { name: 'Nickname' }).click();
  await inspector.getByLabel('Most characters').fill('5');
  await inspector.getByLabel('Try an answer').fill('Roberta');
  await expect(inspector).toContainText('Refused. The player reads: “Use 1–5 characters.”');
  await expect(canvas.getByLabel('Nickname')).toBeVisible();
  await button(panel, 'Add a question').click();
  await page.getByRole('menuitem', { name: /^Tick box/ }).click();
  await inspector.getByLabel('Question').fill('I accept the house rules');
  await expect(canvas.getByRole('checkbox', { name: 'I accept the house rules' })).toBeVisible();
  await expect(inspector.getByLabel('Question')).toBeFocused();
  await expectAccessible(page);
  await saved();

  await go('Menus');
  await expect(canvas.getByRole('dialog')).toBeHidden();
});
