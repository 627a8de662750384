import { expect } from '@playwright/test';
import { violationsOf } from '../support/axe';
import { test } from '../support/browser';

test('the accessibility check sees a flaw in the page, and in a footer that it has passed before', async ({
  page,
}) => {
  await page.setContent(
    '<html lang="en"><title>A page</title><main>Text</main><footer><p>Small print</p></footer>',
  );
  expect(await violationsOf(page)).toEqual([]);
  await page.evaluate(() => (document.title = ''));
  expect(await violationsOf(page)).toEqual([expect.stringMatching(/^document-title/)]);
  await page.locator('footer p').evaluate(({ style }) => (style.color = '#ccc'));
  expect(await violationsOf(page)).toContainEqual(expect.stringMatching(/^color-contrast/));
});

test('the accessibility check sees a flaw that only a style sheet has brought to that footer', async ({
  page,
}) => {
  await page.setContent(
    '<html lang="en"><title>A page</title><main>Text</main><footer><p>Small print</p></footer>',
  );
  expect(await violationsOf(page)).toEqual([]);
  await page.addStyleTag({ content: 'footer p { color: #ccc }' });
  expect(await violationsOf(page)).toEqual([expect.stringMatching(/^color-contrast/)]);
});
