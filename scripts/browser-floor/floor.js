import { fileURLToPath } from 'node:url';
import browserslist from 'browserslist';

/** The oldest version of each browser in package.json's `browserslist`, which lists them newest first. */
export const FLOOR = Object.fromEntries(
  browserslist(undefined, { path: fileURLToPath(import.meta.url) }).map((entry) => {
    const [browser, versions] = entry.split(' ');
    return [browser, versions.split('-')[0]];
  }),
);

/** The floor as Vite writes it. Vite has no name for Samsung Internet, which is a Chromium. */
export const BUILD_TARGET = Object.entries(FLOOR)
  .filter(([browser]) => browser !== 'samsung')
  .map(([browser, version]) => browser.replace('_saf', '') + version);
