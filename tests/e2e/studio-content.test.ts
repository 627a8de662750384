import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { test } from '../support/browser';
import { flat } from '../support/pictures';
import { openStudio } from '../support/studio';

/** The Studio on a new brand in English and Portuguese. `sent` has each file as it was last saved. */
async function edit({ context, addBrand }, id, files, query) {
  const studio = await openStudio(context, await addBrand(id, files), { query });
  const sent = {};
  studio.page.on(
    'request',
    (request) => request.method() === 'PUT' && Object.assign(sent, request.postDataJSON().files),
  );
  const choose = async (menu, item, role = 'menuitem') => {
    await menu.click();
    await studio.page.getByRole(role, { name: item }).click();
  };
  return { ...studio, sent, choose };
}

test('banners: built-in ones are kept, languages stay apart, and problems stand beside their fields', async ({
  context,
  addBrand,
}) => {
  const { page, panel, inspector, canvas, choose, sent, saved } = await edit(
    { context, addBrand },
    'content-banners',
    {},
    { section: 'banners' },
  );
  const lastBanner = () => sent['content/banners.json']?.at(-1);
  const heading = inspector.getByRole('textbox', { name: 'Heading', exact: true });

  await panel.getByRole('button', { name: 'Add banner' }).click();
  await expect(heading).toBeFocused();
  await heading.fill('');
  await expect(inspector).toContainText('A banner needs “Heading” or “Picture”.');
  await heading.pressSequentially('Summer ');
  await saved();
  await heading.pressSequentially('nights');
  await inspector.getByLabel('Starts', { exact: true }).fill('2099-06-01');
  await expect(panel).toContainText('Starts 1 Jun 2099');
  await expect(canvas.getByRole('heading', { name: 'Summer nights' })).toBeVisible();

  await choose(
    inspector.getByRole('button', { name: /Heading is missing in Portuguese/ }),
    /Portuguese/,
    'menuitemradio',
  );
  await expect(heading).toHaveValue('');
  await heading.fill('Noites de verão');
  await inspector.getByLabel('Ends', { exact: true }).fill('2099-05-01');
  await expect(inspector.getByLabel('Ends', { exact: true })).toHaveAccessibleDescription(
    /It ends before it starts/,
  );
  await expectAccessible(page);
  await inspector.getByRole('button', { name: 'Clear: Ends' }).click();
  await expect.poll(lastBanner).toEqual({
    title: { '*': 'Summer nights', 'pt-BR': 'Noites de verão' },
    startsAt: '2099-06-01T00:00:00',
  });
  expect(sent['content/banners.json']).toHaveLength(5);

  const handle = panel.getByRole('button', { name: 'Move Noites de verão' });
  await handle.press('Space');
  await expect(page.getByText('is at position 5 of 5')).toBeAttached();
  await expect(async () => {
    await page.keyboard.press('ArrowUp');
    await expect(page.getByText(/is at position [1-4] of 5/)).toBeAttached({ timeout: 3000 });
  }).toPass();
  await page.keyboard.press('Space');
  await expect.poll(() => lastBanner().groupName).toBe('w_lotto');
  await expect(handle).toBeFocused();
  await expect(heading).toHaveValue('Noites de verão');

  // It has moved, and is still compared with the same live banner.
  await panel.getByRole('listitem').last().getByRole('button').nth(1).click();
  const live = await heading.inputValue();
  await heading.fill('Mudado');
  await inspector.getByRole('button', { name: 'Put back what is live: Heading' }).click();
  await expect(heading).toHaveValue(live);
  await expect(inspector.getByRole('button', { name: /^Put back/ })).toHaveCount(0);
  await expect(heading).toBeFocused();

  await page.getByRole('navigation', { name: 'Sections' }).getByRole('button', { name: 'Popups' }).click();
  await panel.getByRole('button', { name: 'Add popup' }).click();
  await expect(canvas.getByRole('dialog', { name: 'New popup' })).toBeVisible();
  await expect(heading).toBeFocused();
  await page.keyboard.type('Olá');
  await expect
    .poll(() => sent['content/popups.json'])
    .toEqual([{ execution: 'A', title: { 'pt-BR': 'Olá' } }]);
});

const WRITTEN =
  '<h3>Rules</h3><p>H<sub>2</sub>O, x<sup>2</sup>, <u>u</u>, <s>s</s> and <small>small</small> <a href="/help">help</a></p>' +
  '<table><caption>Limits</caption><thead><tr><th scope="col">Day</th><th>Week</th></tr></thead><tbody><tr><td colspan="2">None</td></tr></tbody></table>' +
  '<ul><li>One<ol><li>Two</li></ol></li></ul><blockquote><p>Said</p></blockquote><hr><p><img src="dot.png" alt="A dot" width="20"> End</p>';

const FROM_WORD = `<style>p { color: red }</style><h1 style="color:red">Pasted</h1>
  <p class=MsoListParagraph style="mso-list:l0 level1 lfo1"><span style="mso-list:Ignore">1.</span>First</p>
  <p class=MsoListParagraph style="mso-list:l0 level1 lfo1"><span style="mso-list:Ignore">2.</span><span style="font-weight:700">Second</span></p>
  <p><o:p>&nbsp;</o:p></p><p><a href="javascript:window.ran=1">Link</a><img src="/no-such.png" onerror="window.ran=1"><script>window.ran=1</script></p>`;

test.describe('without the content security policy, which must not be all that stops a script', () => {
  test.use({ bypassCSP: true });

  test('rich text: opening changes nothing, an edit keeps the markup, and a paste is cleaned @pictures', async ({
    context,
    addBrand,
  }) => {
    const files = {
      'assets/dot.png': await flat().png().toBuffer(),
      'content/help.json': [
        { id: 'rules', title: 'Rules', content: WRITTEN },
        {
          id: 'odd',
          title: 'Odd',
          content: '<table><caption>See <a href="/help">this</a></caption><tr><td>1</td></tr></table>',
        },
      ],
    };
    const { page, panel, inspector, sent } = await edit({ context, addBrand }, 'content-rich', files, {
      section: 'help',
      item: 'help.1',
    });
    const text = inspector.getByRole('textbox', { name: 'Text' });
    const content = () =>
      sent['content/help.json']?.[0].content.replace(/ (rel|loading)="\w+"| \/(?=>)/g, '');

    await expect(inspector).toContainText('This text has a link that cannot be edited here.');
    await expect(text).toHaveAttribute('contenteditable', 'false');
    await panel.getByRole('button', { name: /^Rules/ }).click();
    await text.getByText('None').click();
    await expect(inspector.getByLabel('Caption of the table')).toHaveValue('Limits');
    await expectAccessible(page);
    await expect(page.getByRole('button', { name: /^Undo/ })).toBeDisabled();

    await text.getByText('End').click();
    await page.keyboard.press('Control+End');
    await page.keyboard.type('!');
    await expect.poll(content).toBe(WRITTEN.replace('End', 'End!'));

    await page.keyboard.press('Control+a');
    await text.evaluate((box, html) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/html', html);
      box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, FROM_WORD);
    const pasted = '<h3>Pasted</h3><ol><li>First</li><li><strong>Second</strong></li></ol><p>Link</p>';
    await expect.poll(content).toBe(pasted);
    await expect(inspector).toContainText('A pasted picture was left out');
    expect(await page.evaluate(() => window.ran)).toBeUndefined();

    await page.keyboard.press('Shift+Home');
    await inspector.getByRole('button', { name: 'Add a link' }).click();
    await page.getByRole('combobox', { name: 'Leads to' }).fill('/promotions');
    await page.keyboard.press('Enter');
    await expect.poll(content).toBe(pasted.replace('Link', '<a href="/promotions">Link</a>'));
    await expect(text).toBeFocused();
  });
});

test("a block's form: a link to a folded field, a table, and who sees it", async ({ context, addBrand }) => {
  const table = {
    type: 'table',
    headers: ['A', 'B'],
    rows: [['1', '2']],
    buttons: [{ label: 'Go', link: '/help' }],
  };
  const query = { section: 'pages', page: '/vip', item: '/vip#0', field: '["blocks",0,"buttons",0,"link"]' };
  const { page, inspector, choose, sent } = await edit(
    { context, addBrand },
    'content-block',
    { 'pages/vip.json': { title: 'VIP', blocks: [table] } },
    query,
  );

  await expect(inspector.getByRole('combobox', { name: 'Link' })).toBeFocused();
  await choose(inspector.getByRole('button', { name: 'More for Go' }), 'Remove');
  await inspector.getByRole('button', { name: 'Add column' }).click();
  await inspector.getByLabel('Heading of column 3').fill('C');
  await choose(inspector.getByRole('button', { name: 'Column 1', exact: true }), 'Remove the column');
  await inspector.getByRole('button', { name: /^Who sees it/ }).click();
  await inspector.getByRole('button', { name: 'Guests' }).click();
  await expectAccessible(page);
  await inspector.getByRole('button', { name: /^Who sees it/ }).click();
  await expect(inspector.getByRole('button', { name: /^Who sees it/ })).toContainText('Guests');
  await expect
    .poll(() => sent['pages/vip.json']?.blocks)
    .toEqual([{ type: 'table', headers: ['B', 'C'], rows: [['2', '']], when: { audience: ['guest'] } }]);
});
