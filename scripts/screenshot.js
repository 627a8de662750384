import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { launchOptions } from './chromium.js';
import { ROOT } from './prepare.js';
import { serveSamples } from './serve-samples.js';

// Redraws the README's picture: each sample brand's landing page on a desktop and on a phone.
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

const server = await serveSamples();
const browser = await chromium.launch(await launchOptions());

/** With a thin frame, so that a white page has an edge on a white README. */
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
    .extend({ top: 1, right: 1, bottom: 1, left: 1, background: '#999' })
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
await browser.close();
await server.stop();
