import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { applyEdits, modify } from 'jsonc-parser';
import { DEMO_PASSWORD } from '@/shared/features/sandbox/demo-accounts';
import { writeFiles } from './folders';

/** Serves a copy of a sample brand under a new id, with these files in place of its own. Resolves to its address. */
export async function copyBrand(server, id, { from = 'aurora', files = {} } = {}) {
  const before = server.log().length;
  // Beside the tenants directory, so that the server never sees half of it.
  const copy = join(server.directory, '..', `copy-${id}`);
  cpSync(join(server.directory, from), copy, { recursive: true });
  let identity = readFileSync(join(copy, 'tenant.json'), 'utf8');
  const own = { domains: [`${id}.example`], domainRoute: undefined, merchantCode: undefined };
  for (const [key, value] of Object.entries(own))
    identity = applyEdits(identity, modify(identity, [key], value, {}));
  writeFileSync(join(copy, 'tenant.json'), identity);
  renameSync(writeFiles(copy, files), join(server.directory, id));
  await expect.poll(() => server.log().slice(before), { intervals: [100] }).toContain(`${id} is at revision`);
  return server.url(id);
}

export function studioAt(page) {
  const saveState = page.locator('[data-save-state]');
  return {
    page,
    saveState,
    canvas: page.getByRole('region', { name: 'Preview', exact: true }).frameLocator('iframe'),
    inspector: page.getByRole('region', { name: 'Inspector' }),
    panel: page.getByRole('main').getByRole('region').first(),
    go: (name) =>
      page.getByRole('navigation', { name: 'Sections' }).getByRole('button', { name, exact: true }).click(),
    saved: () => expect(saveState).toHaveAttribute('data-save-state', 'saved'),
    draftId: () => new URL(page.url()).searchParams.get('draft'),
    async signIn(role) {
      await page.getByLabel('Username').fill(`demo${role}`);
      await page.getByLabel('Password', { exact: true }).fill(DEMO_PASSWORD);
      await page.getByRole('button', { name: 'Sign in' }).click();
    },
  };
}

/** Opens the Studio in a new tab, which has a sign-in of its own. `query` may give `draft`, `section`, `item` and so on. */
export async function openStudio(context, url, { role = 'editor', query = {} } = {}) {
  const studio = studioAt(await context.newPage());
  await studio.page.goto(`${url}office/studio?${new URLSearchParams(query)}`);
  await studio.signIn(role);
  await studio.saved();
  await expect(studio.page).toHaveURL(/draft=/);
  return studio;
}
