import { expect } from '@playwright/test';
import { expectAccessible } from '@tests/support/axe';
import { test } from '@tests/support/browser';
import { copyBrand, openStudio } from '@tests/support/studio';

const text = (title, more) => ({ type: 'richText', title, html: '<p>Some words.</p>', ...more });

const FILES = {
  'layout.json': { menus: { top: [{ label: 'Club', link: '/club' }, 'promotions'] } },
  'pages/club.json': {
    title: 'The club',
    blocks: [
      text('Alpha', { html: '<p>Please read the <a href="/rules">House rules</a> first.</p>' }),
      { type: 'columns', columns: [[text('Beta')], []] },
      text('Gamma'),
      text('Delta', { when: { audience: ['member'] } }),
    ],
  },
  'pages/rules.json': {
    title: 'Rules',
    blocks: [{ type: 'callToAction', title: 'Be kind', buttons: [{ label: 'Go', link: '/nowhere' }] }],
  },
};

async function open(context, server, id, page) {
  const studio = await openStudio(context, await copyBrand(server, id, { files: FILES }), {
    query: { page },
  });
  const button = (name) => studio.page.getByRole('button', { name, exact: true });
  const heading = (name) => studio.canvas.getByRole('heading', { name, exact: true });
  /** The canvas's blocks of text, each as its heading and its place. */
  const expectPlaces = (places) =>
    expect
      .poll(() =>
        studio.canvas
          .locator('[data-block=richText]')
          .evaluateAll((blocks) =>
            blocks.map((each) => `${each.querySelector('h2')?.textContent} ${each.dataset.place}`),
          ),
      )
      .toEqual(places);
  return { ...studio, button, heading, expectPlaces };
}

const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

async function drag({ mouse }, handle, target) {
  await handle.hover();
  await mouse.down();
  const [from, to] = [middleOf(await handle.boundingBox()), await target.boundingBox()];
  await mouse.move(from[0], from[1] + 10, { steps: 2 });
  await mouse.move(middleOf(to)[0], to.y + 2, { steps: 3 });
  await handle.page().locator('[data-over=true]').waitFor({ state: 'attached' });
  await mouse.up();
}

test('blocks are selected, dragged, added and removed by pointer, and no click leaves the page', async ({
  context,
  server,
}) => {
  const { page, canvas, inspector, panel, button, heading, expectPlaces } = await open(
    context,
    server,
    'pointer',
    '/club',
  );
  await expect(panel.getByRole('button', { name: /Hidden\. Only for members/ })).toBeVisible();

  await canvas.getByRole('link', { name: 'House rules' }).click();
  await inspector.getByRole('textbox', { name: 'Heading' }).fill('First');
  await expectPlaces(['First 0', 'Beta 1.columns.0.0', 'Gamma 2']);
  await expectAccessible(page);

  // Another block's row must act on the page as it now is.
  await button('Move Text: Gamma').press('ArrowDown');
  await expectPlaces(['First 0', 'Beta 1.columns.0.0', 'Gamma 3']);
  await page.keyboard.press('ArrowUp');
  await expectPlaces(['First 0', 'Beta 1.columns.0.0', 'Gamma 2']);

  await drag(page, button('Move Text'), heading('Gamma'));
  await expectPlaces(['Beta 0.columns.0.0', 'First 1', 'Gamma 2']);
  await drag(page, button('Move Text: Gamma'), button('Add block to Column 2'));
  await expectPlaces(['Beta 0.columns.0.0', 'Gamma 0.columns.1.0', 'First 1']);

  await canvas
    .getByText('Some words.')
    .first()
    .click({ position: { x: 8, y: 8 } });
  await button('Remove').click();
  await expectPlaces(['Gamma 0.columns.1.0', 'First 1']);
  await canvas.getByRole('link', { name: 'House rules' }).hover();
  await button('Add a block above Text').click();
  await page.getByRole('dialog').getByRole('button', { name: /^Text/ }).click();
  await expectPlaces(['Gamma 0.columns.1.0', 'A heading 1', 'First 2']);
  await expect(button('Text A heading Has a warning')).toHaveAttribute('aria-current', 'true');

  await button('Columns').click();
  await inspector.getByRole('slider', { name: 'Width of column 2' }).fill('6');
  await button('Add column').click();
  await button('Remove column 2').click();
  await expect(inspector.getByRole('slider').last()).toHaveAttribute('aria-valuetext', '67%');
  await expectPlaces(['Gamma 0.columns.0.0', 'A heading 1', 'First 2']);

  await canvas.getByRole('link', { name: 'House rules' }).click();
  await button('Go to the linked page').click();
  await expect(panel.getByRole('heading', { name: 'Rules' })).toBeVisible();
  await expect(canvas.getByRole('heading', { name: 'Be kind' })).toBeVisible();
  // The mark follows its block, which moves as the canvas takes the closed inspector's room.
  await expect(async () => {
    await button('Check this: Call to action').click();
    await expect(button('Call to action Be kind Has a warning')).toHaveAttribute('aria-current', 'true', {
      timeout: 5000,
    });
  }).toPass({ timeout: 45_000 });
  await canvas.getByRole('banner').getByRole('link', { name: 'Club' }).click();
  await panel.getByRole('button', { name: /Only for members/ }).click();
  await button('View as a member').click();
  await expect(heading('Delta')).toBeVisible();
});

test('a page is made, filled and sorted by keyboard alone', async ({ context, server }) => {
  const { page, panel, inspector, button, expectPlaces } = await open(context, server, 'keyboard', '/rules');
  const { keyboard } = page;
  const said = page.locator('body > span[aria-live]');
  async function tabTo(target, key = 'Tab') {
    await target.waitFor();
    for (let count = 0; count < 50; count++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press(key);
    }
    await expect(target).toBeFocused();
  }
  async function addBlock(word) {
    await tabTo(button('Add block'));
    await keyboard.press('Enter');
    await expect(page.getByRole('searchbox', { name: 'Search blocks' })).toBeFocused();
    await keyboard.type(`${word}\n`);
    await expect(inspector.getByRole('group').first()).toBeFocused();
    await keyboard.press('Escape');
  }

  await tabTo(button('New page'));
  await keyboard.press('Enter');
  await keyboard.type('Help');
  await expect(page.getByRole('textbox', { name: 'Address' })).toHaveValue('/help-2');
  await expectAccessible(page);
  await keyboard.press('Enter');
  await expect(panel.getByRole('heading', { name: 'Help' })).toBeFocused();

  await addBlock('columns');
  await addBlock('text');
  await expect(said).toHaveText('Added Text at position 2 of 2.');
  await keyboard.press('Shift+Tab');
  for (const key of ['ArrowUp', 'ArrowUp']) await keyboard.press(key);
  await expect(said).toHaveText('Moved Text to position 1 of 2 in Column 2 of Columns.');
  await expect(button('Move Text: A heading')).toBeFocused();
  await expectPlaces(['One column 0.columns.0.0', 'A heading 0.columns.1.0', 'Another 0.columns.1.1']);

  await tabTo(button('Actions for Text: A heading'));
  await keyboard.press('Enter');
  await expect(page.getByRole('menuitem', { name: 'Move up' })).toBeFocused();
  await keyboard.press('d');
  await expect(page.getByRole('menuitem', { name: 'Duplicate' })).toBeFocused();
  await keyboard.press('Enter');
  await expect(button('Text A heading Has a warning').nth(1)).toBeFocused();
  await keyboard.press('Delete');
  await expect(button('Text Another Has a warning')).toBeFocused();
  await keyboard.press('Delete');
  await expectPlaces(['One column 0.columns.0.0', 'A heading 0.columns.1.0']);
  await keyboard.press('Control+z');
  await expectPlaces(['One column 0.columns.0.0', 'A heading 0.columns.1.0', 'Another 0.columns.1.1']);
});

test('the default home page is edited, and a page is described, moved and deleted with its links', async ({
  context,
  server,
}) => {
  const { page, canvas, panel, inspector, button, saved } = await open(context, server, 'site', '/');
  const choose = async (name, action) => {
    await button(`Actions for ${name}`).click();
    await page.getByRole('menuitem', { name: action }).click();
  };
  const dialog = page.getByRole('dialog');
  const inMenu = canvas.getByRole('banner').getByRole('link', { name: 'Club' });

  await choose('Banner carousel', 'Move down');
  await expect(canvas.locator('[data-place="1"]')).toHaveAttribute('data-block', 'banners');
  await expect(canvas.locator('[data-place="2"]')).toHaveAttribute('data-block', 'hotGames');

  await panel.getByRole('radio', { name: 'All pages' }).click();
  await panel.getByRole('searchbox').fill('club');
  await expect(button('Actions for Rules')).toBeHidden();
  await choose('The club', 'Page settings');
  await inspector.getByRole('textbox', { name: 'Description' }).fill('Late tables.');
  for (const name of ['In search results', 'When it is shared'])
    await expect(inspector.getByRole('group', { name })).toContainText(/The club.*Late tables\./);

  await button('Change address').click();
  await dialog.getByRole('textbox').fill('promotions');
  await expect(dialog).toContainText('built-in page');
  await dialog.getByRole('textbox').fill('VIP club');
  await dialog.getByRole('button', { name: 'Change address' }).click();
  await expect(inMenu).toHaveAttribute('href', /\/vip-club$/);

  await choose('The club', 'Delete');
  await expect(dialog).toContainText('The site has 2 links to it');
  await button('Delete page').click();
  await expect(inMenu).toBeHidden();
  await saved();
  await button(/^Redirects/).click();
  await expect(inspector.getByRole('button', { name: '/club to /vip-club Has a warning' })).toBeVisible();
  await button('Add redirect').click();
  await dialog.getByRole('textbox', { name: 'Old address' }).fill('https://site.example/vip-club?from=mail');
  await dialog.getByRole('combobox').fill('/rules');
  await page.getByRole('option', { name: /^Rules/ }).click();
  await dialog.getByRole('button', { name: 'Add redirect' }).click();
  await expect(button('/vip-club to /rules')).toBeVisible();
  await expect(button('/club to /vip-club')).toBeVisible();
});
