import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { launchOptions } from './chromium.js';
import { ROOT } from './prepare.js';
import { serveSamples } from './serve-samples.js';

// Redraws the README's pictures: each sample brand's landing page on a desktop and on a phone, and the Studio.
const BRANDS = [
  { id: 'halfvolley', locale: 'en', colorScheme: 'dark' },
  { id: 'bezique', locale: 'en', colorScheme: 'light' },
  { id: 'aurora', locale: 'en', colorScheme: 'dark' },
  { id: 'lantern', locale: 'vi', colorScheme: 'dark' },
  { id: 'tucano', locale: 'pt-BR', colorScheme: 'light' },
];
const DESKTOP = { width: 1440, height: 1040 };
const PHONE = { width: 360, height: 640 };
const GAP = 24;
/** So that a white page has an edge on a white README. */
const FRAME = { top: 1, right: 1, bottom: 1, left: 1, background: '#999' };

const server = await serveSamples();
const browser = await chromium.launch(await launchOptions());

async function shot({ id, ...preferences }, viewport, width) {
  const page = await browser.newPage({
    viewport,
    deviceScaleFactor: 2,
    reducedMotion: 'reduce',
    ...preferences,
  });
  await page.goto(server.url(id), { waitUntil: 'networkidle' });
  const screenshot = await page.screenshot();
  await page.close();
  return sharp(screenshot)
    .resize(width - 2)
    .extend(FRAME)
    .toBuffer({ resolveWithObject: true });
}

/** Two desktops, then three, then the five phones. */
const ROWS = [
  [BRANDS.slice(0, 2), DESKTOP],
  [BRANDS.slice(2), DESKTOP],
  [BRANDS, PHONE],
];
const WIDTH = 2016;

const layers = [];
let top = 0;
for (const [brands, viewport] of ROWS) {
  const step = (WIDTH + GAP) / brands.length;
  let height = 0;
  for (const [index, brand] of brands.entries()) {
    const { data, info } = await shot(brand, viewport, step - GAP);
    layers.push({ input: data, left: index * step, top });
    height = info.height;
  }
  top += height + GAP;
}
await sharp({ create: { width: WIDTH, height: top - GAP, channels: 4, background: '#0000' } })
  .composite(layers)
  .webp({ quality: 84 })
  .toFile(join(ROOT, 'docs/brands.webp'));

const studio = await browser.newPage({
  viewport: { width: 1440, height: 860 },
  deviceScaleFactor: 2,
  reducedMotion: 'reduce',
});
await studio.goto(server.url('bezique', '/office/studio'));
await studio.getByLabel('Username').fill('demoeditor');
await studio.getByLabel('Password', { exact: true }).fill('PlayMoney-2468');
await studio.getByRole('button', { name: 'Sign in' }).click();
await studio.frameLocator('iframe').locator('[data-place="0"]').click();
await studio.getByRole('region', { name: 'Inspector' }).waitFor();
await studio.waitForTimeout(3000);
await sharp(await studio.screenshot())
  .resize(WIDTH - 2)
  .extend(FRAME)
  .webp({ quality: 84 })
  .toFile(join(ROOT, 'docs/studio.webp'));
await browser.close();
await server.stop();
