import { existsSync } from 'node:fs';
import { attempt } from './prepare.js';
import { aptInstall, findOnPath } from './system-packages.js';

/** Chromium without its windows and toolbars. The browser tests take a sixth less time in it. */
const SHELL = 'chromium-headless-shell';

const NAMES = [SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The path of a Chromium: `CHROMIUM_PATH`, one on PATH, Playwright's own, or a system package, installed if need be. */
export async function ensureChromium() {
  const { CHROMIUM_PATH } = process.env;
  if (CHROMIUM_PATH && !existsSync(CHROMIUM_PATH))
    throw new Error(`CHROMIUM_PATH is ${CHROMIUM_PATH}, which does not exist.`);
  const { chromium } = await import('@playwright/test');
  const find = () =>
    CHROMIUM_PATH || (findOnPath(NAMES) ?? [chromium.executablePath()].find((path) => existsSync(path)));

  if (!find()) aptInstall(SHELL);
  if (!find()) attempt('npx', ['playwright', 'install', '--no-shell', 'chromium'], { timeout: 180_000 });
  if (!find()) aptInstall('chromium');
  const path = find();
  if (!path)
    throw new Error('No Chromium was found or could be installed. Install one, or set CHROMIUM_PATH.');
  return path;
}

export async function launchOptions() {
  return { executablePath: await ensureChromium(), args: ['--disable-gpu'] };
}
