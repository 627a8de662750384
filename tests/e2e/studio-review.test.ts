import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { expectNoSidewaysScroll, test } from '../support/browser';
import { writeFiles } from '../support/folders';
import { staffAt } from '../support/keyed-forms';
import { openStudio } from '../support/studio';

const theme = (brand, more) => ({ 'theme.json': { brand, ...more } });
const banners = (title) => ({ 'content/banners.json': [{ title }] });

async function draftOf(staff, files, name = 'Summer') {
  const { id, version } = await staff('createDraft', { name });
  return (await staff('saveDraft', { id, version, files })).draft;
}

async function review(context, url, { id }) {
  const studio = await openStudio(context, url, { role: 'admin', query: { draft: id, section: 'review' } });
  return { ...studio, button: (name) => studio.page.getByRole('button', { name }) };
}

test('only what was reviewed is published, once, whatever happens meanwhile', async ({
  context,
  addBrand,
  expectedErrors,
}) => {
  expectedErrors.push(/publication/);
  const url = await addBrand('reviewed', { ...theme('#112233'), ...banners('Get 50% more') });
  const staff = await staffAt(url);
  const draft = await draftOf(staff, {
    ...theme('#445566', { accent: 'not a colour' }),
    ...banners('Get 500% more'),
  });
  const { page, button } = await review(context, url, draft);

  await expect(page.locator('ins')).toHaveText(['500%']);
  await expect(page.getByText('This cannot be published yet')).toBeVisible();
  await expect(button(/^Fix Theme/)).toBeVisible();
  await expect(button(/^Publish/)).toHaveCount(0);
  await button(/^Undo this change: Theme, Accent/).click();
  await expect(button('Publish 2 changes')).toBeVisible();

  // Another publish of the same value lands between the press and the server.
  const rival = await draftOf(staff, theme('#778899'));
  await page.route(
    '**/publication',
    async (route) => {
      await staff('publishDraft', { id: rival.id, version: rival.version });
      await route.continue();
    },
    { times: 1 },
  );
  await button('Publish 2 changes').click();
  await expect(page.getByText(/Nothing was published. The live site changed/)).toBeVisible();
  await button('Choose which to keep').click();
  await button('Keep mine').click();
  await expect(button('Publish 2 changes')).toBeDisabled();
  await button('I have looked again').click();

  await page.route(
    '**/publication',
    async (route) => {
      await staff('publishDraft', { id: draft.id, ...route.request().postDataJSON() });
      await route.abort();
    },
    { times: 2 },
  );
  await button('Publish 2 changes').click();
  await expect(page.getByRole('heading', { name: 'No answer came' })).toBeVisible();
  await button('Try again').click();
  await expect(page.getByText('2 changes are now live')).toBeVisible();
  const { content } = await staff('siteHistory');
  expect(content.map(({ kind }) => kind)).toEqual(['publish', 'publish', 'folder']);

  await button('Undo this publish').click();
  await expect(page.getByRole('dialog').locator('del')).toHaveText(['500%']);
  await button(/^Restore$/).click();
  await expect(button(/Restored version 2.*Live now/)).toBeVisible();
});

test('on a phone, the history shows a folder edit and the published change that it ended', async ({
  context,
  addBrand,
  server,
}) => {
  const url = await addBrand('remembered', theme('#112233'));
  const staff = await staffAt(url);
  const { id, version } = await draftOf(staff, theme('#445566'));
  await staff('publishDraft', { id, version });
  writeFiles(join(server.directory, 'remembered'), theme('#778899'));
  await expect.poll(async () => (await staff('siteHistory')).content.length).toBe(3);

  const { page } = await openStudio(context, url, { query: { section: 'history' } });
  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByRole('button', { name: /Edited outside the Studio.*Replaced 1 published change/ }).click();
  await expect(page.getByRole('region', { name: 'What changed' })).toContainText(/#445566.*#778899/);
  await expect(page.getByRole('region', { name: 'Published changes that this replaced' })).toContainText(
    '#445566',
  );
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'All versions' }).click();
  await page.getByRole('button', { name: /Published "Summer".*By demoadmin/ }).click();
  await expect(page.getByText('An admin can restore this version.')).toBeVisible();
});

test('where approval is required, a second admin approves and a restore waits for one too', async ({
  context,
  addBrand,
}) => {
  const url = await addBrand('approved', {
    ...theme('#112233'),
    'operations.json': { studio: { requireApproval: true } },
  });
  const draft = await draftOf(await staffAt(url, 'demoeditor'), theme('#445566'));
  const { page, button } = await review(context, url, draft);

  await expect(button('Approve and publish 1 change')).toBeVisible();
  await button('Approve, and publish later').click();
  await expect(page.getByText('demoadmin has approved it')).toBeVisible();
  await button('Publish 1 change').click();
  await button('Undo this publish').click();
  await button('Make the draft').click();
  await expect(page.getByRole('heading', { name: 'Needs a second person' })).toBeVisible();
  await expect(page.getByLabel('Link to this review')).toHaveValue(/section=review/);
});
