import { expect } from '@playwright/test';
import { serve } from '../../scripts/serve-samples.js';
import { expectAccessible } from '../support/axe';
import { expectNoSidewaysScroll, test } from '../support/browser';
import { scratchFolder, writeFiles, writeTenant } from '../support/folders';
import { copyBrand, openStudio } from '../support/studio';

const BANNER = { section: 'banners', item: 'banners.0' };
const banners = (title) => ({ 'content/banners.json': [{ title, text: 'Come in' }] });
const brand = { files: banners('Welcome') };

const heading = ({ inspector }) => inspector.getByRole('textbox', { name: 'Heading', exact: true });
const text = ({ inspector }) => inspector.getByRole('textbox', { name: 'Text', exact: true });
const stateIs = ({ saveState }, state) => expect(saveState).toHaveAttribute('data-save-state', state);

/** Cuts one tab off from its draft. The page itself can still be loaded. */
const cutOff = ({ page }) => page.route('**/studio/drafts/*', (route) => route.abort());
const reconnect = ({ page }) => page.unrouteAll();

test('edits outlast a lost connection, a reload, an ended session and a restart', async ({
  context,
  postgres,
  expectedErrors,
}) => {
  expectedErrors.push(/net::ERR_/, /status of (401|503)/);
  const { path, remove } = scratchFolder();
  writeTenant(`${path}/tenants`, 'patchy', brand.files);
  const env = {
    TENANTS_DIR: `${path}/tenants`,
    DATA_DIR: `${path}/data`,
    DATABASE_URL: postgres.newDatabase('patchy'),
  };
  let server = await serve(['--sandbox'], { env });
  try {
    const studio = await openStudio(context, server.url('patchy'), { query: BANNER });
    const { page } = studio;
    const leavesNothing = async () => {
      await studio.saved();
      expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('studioUnsaved');
    };
    await cutOff(studio);
    await heading(studio).fill('Typed offline');
    await expect(page.getByText('Your edits are kept in this browser')).toBeVisible();
    await page.goto('about:blank');
    await reconnect(studio);
    await page.goBack();
    await expect(heading(studio)).toHaveValue('Typed offline');
    await leavesNothing();

    await cutOff(studio);
    await text(studio).fill('Typed before signing in again');
    await stateIs(studio, 'offline');
    await page.getByRole('button', { name: 'Studio menu' }).click();
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
    await expect(page.getByRole('button', { name: 'Sign in' })).toBeVisible();
    await reconnect(studio);
    await studio.signIn('editor');
    await expect(text(studio)).toHaveValue('Typed before signing in again');
    await leavesNothing();

    await server.halt('SIGKILL');
    await heading(studio).fill('Typed during a restart');
    await stateIs(studio, 'offline');
    server = await serve(['--sandbox'], { env: { ...env, PORT: String(server.port) } });
    await leavesNothing();
    await page.reload();
    await expect(heading(studio)).toHaveValue('Typed during a restart');
    await expect(studio.canvas.getByText('Typed before signing in again')).toBeVisible();
  } finally {
    await server.halt();
    remove();
  }
});

test('two editors, and then the live site, change the same heading', async ({
  context,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/net::ERR_/);
  const url = await copyBrand(server, 'crowded', brand);
  const editor = await openStudio(context, url, { query: BANNER });
  const admin = await openStudio(context, url, {
    role: 'admin',
    query: { ...BANNER, draft: editor.draftId() },
  });
  const dialog = editor.page.getByRole('dialog', { name: 'Choose which version to keep' });

  await cutOff(editor);
  await heading(editor).fill('Spring is here');
  await text(editor).fill('Nobody else touches this');
  await heading(admin).fill('Summer is here');
  await admin.saved();
  await reconnect(editor);
  await expect(dialog).toContainText(/Banner .*heading.*Yours.*Spring is here.*demoadmin.*Summer is here/);
  await expect(heading(admin)).toHaveValue('Summer is here');
  await expectAccessible(editor.page);
  await dialog.getByRole('button', { name: 'Keep mine' }).click();
  await expect(heading(admin)).toHaveValue('Spring is here');
  await expect(text(admin)).toHaveValue('Nobody else touches this');
  await expect(admin.page.getByRole('img', { name: 'demoeditor is editing this draft' })).toBeVisible();
  await admin.page.close();

  writeFiles(`${server.directory}/crowded`, banners('From the folder'));
  await editor.page.getByRole('button', { name: 'Choose which to keep' }).click();
  await expect(dialog).toContainText(/Spring is here.*On the live site.*From the folder/);
  await dialog.getByRole('button', { name: 'Take theirs' }).click();
  await editor.saved();
  await editor.page.reload();
  await expect(heading(editor)).toHaveValue('From the folder');
  await expect(text(editor)).toHaveValue('Nobody else touches this');
  await expect(editor.page.getByRole('button', { name: 'Choose which to keep' })).toHaveCount(0);
});

test('drafts are undone, named, switched and discarded, also on a phone', async ({ context, server }) => {
  const studio = await openStudio(context, await copyBrand(server, 'tidy', brand), { query: BANNER });
  const { page } = studio;
  const button = (name) => page.getByRole('button', { name });
  await heading(studio).press('End');
  await page.keyboard.insertText(' back');
  await expect(button(/^Banners$/)).toHaveAccessibleDescription('Changed in this draft');
  await page.keyboard.press('Control+z');
  await expect(heading(studio)).toHaveValue('Welcome');
  await page.keyboard.press('Control+Shift+z');
  await expect(heading(studio)).toHaveValue('Welcome back');

  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByRole('radio', { name: 'Preview' }).click();
  await expect(studio.canvas.getByText('Welcome back')).toBeVisible();
  await page.getByRole('radio', { name: 'Edit' }).click();
  await button(/^Drafts/).click();
  await page.getByLabel('Name of this draft').fill('Returning players');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await button('New draft').click();
  await expect(heading(studio)).toHaveValue('Welcome');

  await button('Drafts: Untitled draft').click();
  await button(/^Returning players/).click();
  await expect(heading(studio)).toHaveValue('Welcome back');
  await button('Drafts: Returning players').click();
  await button('Discard Returning players').click();
  await button('Discard draft').click();
  await expect(heading(studio)).toHaveValue('Welcome');
  await button('Drafts: Untitled draft').click();
  await expect(page.getByText('Looking for other drafts')).toHaveCount(0);
  await expect(page.getByRole('dialog', { name: 'Drafts' }).getByText('Untitled draft')).toHaveCount(1);
});
