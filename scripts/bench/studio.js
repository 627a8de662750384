import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../chromium.js';
import { startPostgres } from '../postgres.js';
import { serve } from '../serve-samples.js';
import { writeFolder } from './big-family.js';
import { brandOf } from './own-pages.js';
import { atMost, median } from './results.js';

const BRANDS = ['small', 'large'];
const WARM_UPS = 3;
const SAMPLES = 11;
const TARGET_MS = 200;

/** It has ten blocks, and the fifth is a call to action. */
const PAGE = '/guides/how-to-play-20';

async function openBlock(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${url}?${new URLSearchParams({ section: 'pages', page: PAGE, item: `${PAGE}#4` })}`);
  await page.getByLabel('Username').fill('demoeditor');
  await page.getByLabel('Password', { exact: true }).fill('PlayMoney-2468');
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.locator('iframe:not([tabindex])').waitFor();
  await page
    .getByRole('region', { name: 'Inspector' })
    .getByRole('textbox', { name: 'Heading', exact: true })
    .click();
  return page;
}

/** From a key press until the end of the frame that has drawn its letter on the canvas. */
async function timeKey(page) {
  await page.evaluate(() => {
    const block = document.querySelector('iframe').contentDocument.querySelector('[data-place="4"]');
    window.shownAfterMs = new Promise((done) => {
      let startMs;
      addEventListener('keydown', ({ timeStamp }) => (startMs = timeStamp), { once: true, capture: true });
      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - startMs)));
      });
      observer.observe(block, { subtree: true, characterData: true, childList: true });
    });
  });
  await page.keyboard.press('x');
  const ms = await page.evaluate(() => window.shownAfterMs);
  await page.locator('[data-save-state=saved]').waitFor();
  return ms;
}

async function measure(server, browser) {
  const pages = [];
  for (const id of BRANDS) pages.push(await openBlock(browser, server.url(id, '/office/studio')));
  const runs = pages.map(() => []);
  for (let run = 0; run < WARM_UPS + SAMPLES; run++)
    for (const [index, page] of pages.entries()) runs[index].push(await timeKey(page));

  const [small, large] = runs.map((times) => median(times.slice(WARM_UPS)));
  const within = (pageCount, ms) => ({
    name: `A key press until the canvas shows it, in a brand of ${pageCount} pages`,
    result: `${Math.round(ms)} ms`,
    target: `${TARGET_MS} ms or less`,
    met: ms <= TARGET_MS,
  });
  return [
    within(50, small),
    within(500, large),
    atMost(3, 'The second against the first', [large, small], 'ms'),
  ];
}

export async function benchStudio() {
  const [directory, postgres] = [mkdtempSync(join(tmpdir(), 'marquee-')), startPostgres()];
  for (const id of BRANDS) writeFolder(join(directory, id), brandOf(id));
  let server, browser;
  try {
    server = await serve(['--sandbox'], {
      env: { TENANTS_DIR: directory, DATABASE_URL: postgres.newDatabase('studio') },
    });
    browser = await chromium.launch(await launchOptions());
    return await measure(server, browser);
  } finally {
    await browser?.close();
    await server?.halt();
    postgres.stop();
    rmSync(directory, { recursive: true, force: true });
  }
}
