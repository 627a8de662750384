import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { seedOf } from '@/shared/seeded-random';
import { expectAccessible } from '../support/axe';
import { missingPictures, test } from '../support/browser';
import { BUILD, workbench } from '../support/storybook';

/** A story's id picks one of these, so one pass meets every sample brand, both modes and both directions. */
const LOOKS = [
  { tenant: 'aurora', language: 'en', mode: 'dark' },
  { tenant: 'tucano', language: 'pt-BR', mode: 'light' },
  { tenant: 'lantern', language: 'ar', mode: 'dark' },
  { tenant: 'aurora', language: 'en', mode: 'light' },
  { tenant: 'tucano', language: 'en', mode: 'dark' },
  { tenant: 'lantern', language: 'vi', mode: 'light' },
];

const SHARDS = 2;

/** Opens the stories' frame alone and lists them. The add-on's own axe run is off, as two cannot overlap. */
async function openFrame(page, storybookUrl) {
  await page.goto(`${storybookUrl}iframe.html?id=ui-kit-callout--success&globals=a11y.manual:!true`);
  await expect(page.getByRole('alert')).toBeVisible();
  await page.waitForFunction(() => window.__STORYBOOK_PREVIEW__.currentRender.phase === 'finished');
  return page.evaluate(async () =>
    Object.values(await window.__STORYBOOK_PREVIEW__.extract()).map(({ id, storyGlobals, parameters }) => ({
      id,
      size: parameters.viewport.options[storyGlobals.viewport?.value ?? 'desktop'].styles,
    })),
  );
}

/** Sends Storybook an event, and resolves to how the rendering that follows went. */
function send(page, event, payload) {
  return page.evaluate(
    ([event, payload]) =>
      new Promise((resolve) => {
        const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
        const awaited = payload.storyId ?? window.__STORYBOOK_PREVIEW__.currentRender.id;
        // The frames inside "All brands" report their own stories on this channel, seconds later.
        channel.on('storyFinished', function hear({ storyId, status }) {
          if (storyId !== awaited) return;
          channel.off('storyFinished', hear);
          resolve(status);
        });
        channel.once('storyUnchanged', () => resolve('success'));
        channel.emit(event, payload);
      }),
    [event, payload],
  );
}

async function showStory(page, { id, size }) {
  await page.setViewportSize({ width: parseInt(size.width), height: parseInt(size.height) });
  expect(await send(page, 'setCurrentStory', { storyId: id, viewMode: 'story' })).toBe('success');
  await page.waitForFunction(
    (isLoading) =>
      document.querySelector('#storybook-root > :not(style)') &&
      (document.querySelector('[role=note]') ??
        Boolean(document.querySelector('[role=status] > div:empty')) === isLoading),
    id.endsWith('loading'),
    { timeout: 45_000 },
  );
}

function inspectStory(page) {
  return page.evaluate(() => {
    // A form scrolls to its message, and whatever then lies half under the header would count as a small target.
    scrollTo(0, 0);
    return {
      offered: !document.querySelector('[role=note][aria-label="Not offered"]'),
      showsFailure: Boolean(document.querySelector('[role=alert] h1')),
    };
  });
}

/** Resolves to the stories that this look's brand does not offer. */
async function checkStories(page, stories, look) {
  if (stories.length > 0) await send(page, 'updateGlobals', { globals: look });
  const notOffered = [];
  for (const story of stories) {
    await test.step(`${story.id} as ${Object.values(look).join(', ')}`, async () => {
      await showStory(page, story);
      const { offered, showsFailure } = await inspectStory(page);
      if (!offered) notOffered.push(story);
      if (!/error|fail/.test(story.id)) expect.soft(showsFailure).toBe(false);
      expect.soft(await missingPictures(page)).toEqual([]);
      await expectAccessible(page);
    });
  }
  return notOffered;
}

for (let shard = 0; shard < SHARDS; shard++) {
  test(`every story renders and is accessible (${shard + 1} of ${SHARDS})`, async ({
    page,
    storybookUrl,
  }) => {
    test.setTimeout(900_000);
    const stories = (await openFrame(page, storybookUrl)).filter((_, index) => index % SHARDS === shard);
    expect(stories.length).toBeGreaterThan(0);
    let passedOn = [];
    // Twice round, so that a story which one brand does not offer is tried in all the others.
    for (const [turn, look] of [...LOOKS, ...LOOKS].entries()) {
      const share = stories.filter(({ id }) => seedOf(id) % LOOKS.length === turn);
      passedOn = await checkStories(page, [...passedOn, ...share], look);
    }
    expect(
      passedOn.map(({ id }) => id),
      'stories that no sample brand offers',
    ).toEqual([]);
  });
}

test('switching tenant changes the brand and leaves nothing of the last one', async ({
  page,
  storybookUrl,
}) => {
  await page.goto(
    `${storybookUrl}?path=/story/site--whole-site&globals=tenant:lantern;language:ar;a11y.manual:!true`,
  );
  const { site, choose } = workbench(page);
  const html = site.locator('html');
  const brandColour = () => html.evaluate((root) => getComputedStyle(root).getPropertyValue('--color-brand'));

  await expect(site.getByRole('banner')).toContainText('Lantern');
  await expect(html).toHaveAttribute('dir', 'rtl');
  const lanternColour = await brandColour();
  await site.locator('header a[href="/promotions"]').first().click();
  await expect(site.locator('header a[href="/promotions"]').first()).toHaveAttribute('aria-current', 'page');
  await site.locator('header button:has(.light-only)').click();
  await expect(page).toHaveURL(/mode:dark/);
  await choose(/^Light or dark/, /^Own mode/);

  await choose(/^Tenant/, 'Aurora');
  await expect(site.getByRole('heading', { level: 1 })).toHaveText('Aurora · The casino after dark');
  await expect(page).not.toHaveURL(/tenant:lantern/);
  expect(await brandColour()).not.toBe(lanternColour);
  // Aurora has no Arabic.
  expect(await html.evaluate(({ lang, dir, dataset }) => [lang, dir, dataset.mode])).toEqual([
    'en',
    'ltr',
    'dark',
  ]);
  const markup = await html.evaluate((root) => root.outerHTML);
  expect(markup).not.toMatch(/lantern\.example|>Lantern|\p{Script=Arabic}/u);
  expect(markup).not.toContain(`--color-brand:${lanternColour}`);
  expect(await html.evaluate(() => localStorage.getItem('mode'))).toBeNull();

  await choose(/^Tenant/, 'Tucano');
  await choose(/^Light or dark/, /^Dark/);
  await expect(html).toHaveAttribute('lang', 'pt-BR');
  await site.getByRole('banner').getByRole('button', { name: 'Idioma' }).click();
  await site.getByRole('link', { name: 'English' }).click();
  await expect(page).toHaveURL(/language:en/);
  await page.reload();
  await expect(site.getByRole('heading', { level: 1 })).toHaveText('Tucano · Fun, the Brazilian way');
  await expect(html).toHaveAttribute('data-mode', 'dark');
});

test("a brand's photographs are in the build", { tag: '@pictures' }, async ({ page, storybookUrl }) => {
  await page.goto(`${storybookUrl}iframe.html?id=site--whole-site&globals=tenant:bezique;a11y.manual:!true`);
  await expect(page.getByRole('img', { name: /^Cards, dice and chips/ })).toHaveJSProperty(
    'naturalWidth',
    1400,
  );
  expect(await missingPictures(page)).toEqual([]);
});

test('the build holds no private setting', () => {
  const tucano = JSON.parse(readFileSync(join(BUILD, '../tenants/tucano/tenant.json'), 'utf8'));
  const [privateContact] = tucano.footer.officialContacts;
  const texts = readdirSync(BUILD, { recursive: true }).filter((path) => /\.(js|json|html)$/.test(path));
  expect(texts).toContain(join('recordings', 'tucano', 'en.json'));
  expect(texts.filter((path) => readFileSync(join(BUILD, path), 'utf8').includes(privateContact))).toEqual(
    [],
  );
});
