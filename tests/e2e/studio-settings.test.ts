import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { test } from '../support/browser';
import { identity } from '../support/folders';
import { openStudio } from '../support/studio';

const BRAND = {
  'tenant.json': identity('settings', { languages: ['en', 'ar'] }),
  'content/banners.json': [{ title: 'Cup final' }],
};

test('an editor changes the theme, a feature and the wording, and the site follows', async ({
  context,
  addBrand,
}) => {
  const url = await addBrand('settings', BRAND);
  const { page, panel, canvas, go, saved } = await openStudio(context, url, { query: { section: 'theme' } });
  const press = (name) => panel.getByRole('button', { name }).click();
  const variable = (name) =>
    canvas.locator('html').evaluate((root, each) => getComputedStyle(root).getPropertyValue(each), name);

  await test.step('the theme', async () => {
    const brand = panel.getByRole('textbox', { name: 'Brand colour' });
    await brand.fill('sunny');
    await brand.blur();
    await expect(panel.getByText('That is not a solid colour')).toBeVisible();
    await brand.fill('#ffe14d');
    await expect(panel.getByText(/links darkened to #\w+ in light mode/)).toBeVisible();
    await expect.poll(() => variable('--dark-button')).toBe('#ffe14d');
    await press('Pick brand colour');
    await panel.getByRole('slider', { name: 'Hue' }).press('Home');
    await expect(brand).toHaveValue('#ff4d4d');
    await panel.getByRole('radio', { name: 'Carnival' }).click();
    await expect.poll(() => variable('--radius-control')).toBe('24px');
    await expectAccessible(page);

    await press('Custom CSS');
    const css = panel.getByLabel('Your CSS');
    await css.fill("[data-part='card'] {}\n[data-part='small-print'] { display: none }");
    await press('Line 2:');
    await page.keyboard.type('/* gone */');
    await expect(css).toHaveValue("[data-part='card'] {}\n/* gone */");
    await press('Back to the theme');
    await expect(panel.getByRole('button', { name: 'Custom CSS' })).toBeFocused();
  });

  await test.step('a feature', async () => {
    const register = canvas.locator('[data-part=header]').getByText('Register');
    await expect(register.first()).toBeAttached();
    await go('Features');
    await panel.getByRole('searchbox').fill('register button');
    const toggle = (name) => panel.getByRole('switch', { name, exact: true });
    await expect(toggle('Registration')).toHaveAccessibleDescription(/Guests lose the Register button/);
    await expect(toggle('Promotions')).toHaveCount(0);
    await toggle('Registration').press('Space');
    await expect(toggle('Registration')).toHaveAccessibleDescription(/Guests gain the Register button/);
    await panel.getByRole('searchbox').fill('');
    await expect(toggle('Accounts by username')).toBeDisabled();
    await expect(toggle('Accounts by username')).toHaveAccessibleDescription(/because “Registration” is off/);
    await expectAccessible(page);
    await go('Theme');
    await expect(register).toHaveCount(0);
  });

  await test.step('the wording', async () => {
    await go('Wording');
    await panel.getByRole('searchbox').fill('Welcome to');
    await panel.getByLabel('Your wording for “Welcome to {0}”').fill('Hello');
    await expect(panel.getByText('Put {0} back in')).toBeVisible();
    await press('Reset to “Welcome to {0}”');
    await panel.getByRole('searchbox').fill('home');
    await panel.getByLabel('Your wording for “Home”').first().fill('Front door');

    await panel.getByRole('radio', { name: 'What is missing' }).click();
    await press('Arabic 2 missing');
    const title = panel.getByLabel('“Cup final” in Arabic');
    await expect(title).toHaveAttribute('dir', 'rtl');
    await title.fill('نهائي الكأس');
    await expectAccessible(page);
    await press('The standard wording is fine');
    await expect(panel.getByRole('button', { name: 'Arabic complete' })).toBeVisible();
  });

  await saved();
  await go('Theme');
  await expect(canvas.getByText('نهائي الكأس').first()).toBeAttached();
});
