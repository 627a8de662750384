import { expect } from '@playwright/test';
import { DEMO_ADMIN } from './money';
import { playerAt } from './player';

export function deskAt(page) {
  const dialog = page.getByRole('dialog');
  return {
    page,
    go: (name) => page.getByRole('navigation', { name: 'Back office' }).getByRole('link', { name }).click(),
    async act(name, fields = {}) {
      await page.getByRole('main').getByRole('button', { name, exact: true }).click();
      for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
      await dialog.getByRole('button', { name, exact: true }).click();
      await expect(dialog).toHaveCount(0);
    },
  };
}

export async function openOffice(context, url) {
  const page = await context.newPage();
  await page.goto(`${url}office`);
  await playerAt(page).fill(DEMO_ADMIN, page);
  await page.getByRole('button', { name: 'Sign in' }).click();
  return deskAt(page);
}
