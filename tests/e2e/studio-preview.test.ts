import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { hydrated, test, visit } from '../support/browser';
import { copyBrand, openStudio } from '../support/studio';

const paragraphs = (count) => ({ type: 'richText', html: '<p>A line of the rules.</p>'.repeat(count) });

const CLUB = {
  title: 'Club',
  blocks: [
    paragraphs(60),
    {
      type: 'callToAction',
      title: { en: 'Join us', ar: 'انضم' },
      buttons: [{ label: 'Offers', link: '/promotions' }],
    },
    {
      type: 'richText',
      html: '<p>For members. <a href="/help">Read on</a></p>',
      when: { audience: ['member'] },
    },
    paragraphs(30),
  ],
};

async function createLink(page) {
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('button', { name: 'Create link' }).click();
  return page.getByLabel('Preview link').inputValue();
}

/** Changes the draft from outside the Studio's forms, as any member of staff can. */
function saveFiles({ page, draftId }, files, svg) {
  return page.evaluate(
    async ([id, edited, picture]) => {
      const call = async (method, path, body) => {
        const isForm = body instanceof FormData;
        const response = await fetch(`/wps/office/studio/${path}`, {
          method,
          headers: {
            authorization: `Bearer ${sessionStorage.staffToken}`,
            ...(!isForm && { 'content-type': 'application/json' }),
          },
          body: isForm ? body : JSON.stringify(body),
        });
        return response.json();
      };
      const form = new FormData();
      form.set('name', 'art.svg');
      form.set('file', new Blob([picture]), 'art.svg');
      const upload = await call('POST', 'files', form);
      const { version } = (await call('POST', 'drafts', { id })).value;
      const asset = { 'assets/art.svg': upload.value.key };
      const saved = await call('PUT', `drafts/${id}`, { version, files: { ...edited, ...asset } });
      return { saved: saved.value?.saved, key: upload.value.key };
    },
    [draftId(), files, svg],
  );
}

test('the canvas follows edits, the persona and the language in place, and a link shares the draft', async ({
  context,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/\/preview\/pv_/);
  const url = await copyBrand(server, 'previewed', { from: 'lantern', files: { 'pages/club.json': CLUB } });
  const query = { section: 'pages', page: '/club', item: '/club#1', language: 'en' };
  const { page, canvas, inspector, saved } = await openStudio(context, url, { query });
  const root = canvas.locator('html');
  await expect(canvas.getByRole('heading', { name: 'Join us' })).toBeInViewport();

  const title = inspector.getByRole('textbox', { name: 'Heading', exact: true });
  await title.fill('Join them');
  await expect(canvas.getByRole('heading', { name: 'Join them' })).toBeVisible();
  const top = await root.evaluate(
    () => (scrollBy(0, 40), (window.kept = document.querySelector('[data-place="0"] p')), scrollY),
  );
  await title.fill('Join today');
  await expect(canvas.getByRole('heading', { name: 'Join today' })).toBeVisible();
  expect(await root.evaluate(() => scrollY)).toBe(top);
  await expect(title).toBeFocused();

  const choose = async (current, next) => {
    await page.getByRole('banner').getByRole('button', { name: current }).click();
    await page.getByRole('menu').getByText(next).first().click();
  };
  await choose('Guest', 'Member');
  await expect(canvas.getByText('For members.')).toBeAttached();
  await choose('English', 'Arabic');
  await expect(canvas.getByRole('heading', { name: 'انضم' })).toBeAttached();
  await expect(root).toHaveAttribute('dir', 'rtl');
  expect(await root.evaluate(() => window.kept.isConnected)).toBe(true);
  await choose('Arabic', 'English');
  expect(await root.evaluate(() => sessionStorage.getItem('staffToken'))).toBeNull();

  await saved();
  const link = await createLink(page);
  await expectAccessible(page);
  const guest = await context.newPage();
  const outside = [];
  guest.on(
    'request',
    (request) => /^\/(wps|lgw)\//.test(new URL(request.url()).pathname) && outside.push(request.url()),
  );
  await visit(guest, link);
  await expect(guest.getByRole('complementary', { name: 'Preview' })).toContainText('not live yet');
  await expect(guest.getByRole('heading', { name: 'Join today' })).toBeVisible();
  await guest.getByRole('main').getByRole('link', { name: 'Offers' }).dispatchEvent('click');
  await expect(guest).toHaveURL(/\/preview\/pv_[\w-]+\/promotions$/);
  await guest.reload();
  await hydrated(guest);
  await expect(guest.locator('html')).toHaveAttribute('lang', 'en');
  expect(outside).toEqual([]);
  expect((await context.cookies(url)).map(({ name }) => name)).not.toContain('lang');

  await page.getByRole('button', { name: 'Turn off' }).click();
  await expect(page.getByLabel('Preview link')).toHaveCount(0);
  await guest.reload();
  await expect(guest.getByRole('heading', { name: 'This preview is not available' })).toBeVisible();
});

test("a member's pages show what the site files decide, and a note where they need an account", async ({
  context,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/site=_fairlead/);
  const url = await copyBrand(server, 'personas', { from: 'lantern' });
  const query = { section: 'pages', page: '/agent/dividend', persona: 'agent', language: 'en' };
  const { page, canvas, panel } = await openStudio(context, url, { query });
  const main = canvas.getByRole('main');
  const open = async (path) => {
    await panel.getByText('All pages').click();
    await panel.getByLabel('Search pages').fill(path);
    await panel.getByText(path, { exact: true }).click();
  };
  await expect(panel).toContainText('Only for agents who hold this kind of contract');
  await open('/member/deposit');
  await expect(main).toContainText('A preview has no real member');
  await expect(main.getByRole('button', { name: 'Try again' })).toHaveCount(0);
  await open('/member/missions');
  await expect(main.getByRole('heading', { level: 1 })).toHaveText('Missions');

  await page.goto(`${url}office/studio?site=_fairlead`);
  await expect(page.getByRole('heading', { name: 'Your account cannot open this' })).toBeVisible();
});

test(
  'hostile content in a draft runs no script in the office, the canvas or a shared preview',
  { tag: '@pictures' },
  async ({ browser, server }) => {
    // Without the content security policy, which would hide a hole in what comes before it.
    const context = await browser.newContext({ bypassCSP: true });
    const alerts = [];
    context.on('dialog', (dialog) => (alerts.push(dialog.message()), dialog.dismiss()));
    const attack = (name) =>
      `"'></style></script></title><img src=icon.svg onerror=alert('${name}')><script>alert('${name}')</script>`;

    const url = await copyBrand(server, 'hostile');
    const studio = await openStudio(context, url, {
      query: { section: 'pages', page: '/trap', item: '/trap#0' },
    });
    const html = `<p>Still here</p>${attack('html')}<svg onload="alert('svg')"></svg><a href="javascript:alert('href')">Bait</a><iframe srcdoc="<script>alert('frame')</script>"></iframe>`;
    const blocks = [
      { type: 'richText', html },
      {
        type: 'callToAction',
        title: attack('text'),
        buttons: [
          { label: 'Lure', link: "javascript:alert('link')" },
          { label: 'Home', link: '/' },
        ],
      },
      { type: 'image', image: 'art.svg', alt: attack('alt') },
    ];
    const { saved, key } = await saveFiles(
      studio,
      {
        'pages/trap.json': { title: attack('title'), description: attack('description'), blocks },
        'locales/en.json': { 'nav.skip': attack('wording') },
        'theme.css': { own: `p::after { content: ${JSON.stringify(attack('css'))} }` },
      },
      '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20" onload="alert(1)"><script>alert(2)</script></svg>',
    );
    expect(saved).toBe(true);

    async function pressLinks(site) {
      await expect(site.getByText('Still here')).toBeVisible();
      await expect(site.getByRole('heading', { name: "alert('text')" })).toBeVisible();
      await expect(site.locator('[href^=javascript], [onerror], [onload], [srcdoc]')).toHaveCount(0);
      await site.getByText('Bait').dispatchEvent('click');
    }

    const { page, canvas } = studio;
    await page.reload();
    await pressLinks(canvas);
    await expect(page.getByText('the preview leaves it out')).toBeVisible();
    await expect(page.getByRole('region', { name: 'Inspector' })).toContainText('Still here');
    const guest = await context.newPage();
    await visit(guest, await createLink(page));
    await pressLinks(guest);

    // Opened by itself, a picture is a document, and only its own policy holds it.
    const strict = await browser.newPage();
    strict.on('dialog', (dialog) => (alerts.push('picture'), dialog.dismiss()));
    expect((await strict.goto(`${url}brand/files/${key}`)).status()).toBe(200);
    await strict.close();
    expect(alerts).toEqual([]);
    await context.close();
  },
);
