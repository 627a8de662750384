import { expect } from '@playwright/test';
import { test } from '../support/browser';
import { workbench } from '../support/storybook';

test("sheets work inside a story, and leave Storybook's history and frame alone", async ({
  page,
  storybookUrl,
}) => {
  await page.goto(
    `${storybookUrl}?path=/story/site--whole-site&globals=tenant:lantern;language:en;a11y.manual:!true`,
  );
  const { site } = workbench(page);
  const html = site.locator('html');
  await site.getByRole('banner').getByRole('button', { name: 'Language' }).click();
  await expect(site.getByRole('dialog')).toBeVisible();
  expect(await html.evaluate(() => history.state?.sheet)).toBeUndefined();
  await html.evaluate(() => (window.wasHere = true));
  await site.getByRole('link', { name: 'Tiếng Việt' }).click();
  await expect(html).toHaveAttribute('lang', 'vi');
  expect(await html.evaluate(() => window.wasHere)).toBe(true);
});
