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

test("the quicker matchers fail where Playwright's own do", async ({ page }) => {
  await page.setContent('<h1>One title</h1><p>Twin</p><p>Twin</p><h2 hidden>Hidden</h2>');
  const [title, twins, soon] = [page.locator('h1'), page.locator('p'), { timeout: 200 }];
  await expect(title).toContainText('One');
  await expect(title).not.toContainText('Two');
  for (const wrong of [
    () => expect(page.locator('h2')).toBeVisible(soon),
    () => expect(twins).toBeVisible(soon),
    () => expect(title).not.toBeVisible(soon),
    () => expect(title).toContainText('one', soon),
    () => expect(title).toHaveText('One', soon),
    () => expect(twins).toContainText('Twin', soon),
    () => expect(twins).toHaveText('Twin', soon),
  ])
    await expect(wrong(), String(wrong)).rejects.toThrow(/failed/);
});
