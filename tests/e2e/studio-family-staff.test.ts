import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { test } from '../support/browser';
import { deskAt } from '../support/desk';
import { DEMO_ADMIN } from '../support/money';
import { playerAt } from '../support/player';

test("a family's admin signs in once, sees all its brands, switches between them, and signs out of all", async ({
  page,
  server,
  expectedErrors,
}) => {
  const { go } = deskAt(page);
  const dialog = page.getByRole('dialog');
  await page.goto(server.url('bezique', '/office'));
  await playerAt(page).fill({ ...DEMO_ADMIN, username: 'demoadmin@_fairlead' }, page);
  await page.getByRole('button', { name: 'Sign in' }).click();

  await go('All brands');
  await expect(page.getByRole('heading', { name: /play money$/ }).first()).toBeVisible();
  await expect(page.getByRole('main')).toContainText(/Bezique.*Halfvolley|Halfvolley.*Bezique/i);

  await go('Staff');
  await page.getByRole('button', { name: 'Invite to Fairlead', exact: true }).click();
  await dialog.getByLabel('Username').fill('kit');
  await dialog.getByRole('radio', { name: /Editor/ }).check();
  await dialog.getByRole('button', { name: 'Invite to Fairlead' }).click();
  await dialog.getByRole('button', { name: 'Done' }).click();

  await page.getByRole('button', { name: /switch brand/ }).click();
  await expect(dialog.getByRole('button', { name: /Play money/ })).toHaveCount(2);
  await expectAccessible(page);
  await dialog.getByRole('button', { name: /Halfvolley/i }).click();
  await expect(page).toHaveURL(server.url('halfvolley', '/office/staff'));
  await expect(page.getByRole('row', { name: /kit@_fairlead/ })).toContainText('Editor');

  expectedErrors.push(/401/);
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByRole('heading', { name: 'Staff sign-in' })).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(server.url('bezique', '/office/staff'));
  await expect(page.getByRole('heading', { name: 'Staff sign-in' })).toBeVisible();
});
