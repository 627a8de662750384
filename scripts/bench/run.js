import { availableParallelism, cpus } from 'node:os';
import { launchOptions } from '../chromium.js';
import { ensureBuilt } from '../prepare.js';
import {
  FAMILY_BRANDS,
  plainBrand,
  SAMPLE_BRANDS,
  serveSamples,
  STANDALONE_BRANDS,
} from '../serve-samples.js';
import { benchGrid } from './grid.js';
import { benchScriptWeight } from './script-weight.js';

ensureBuilt();

async function withServer(measure) {
  const server = await serveSamples(['--ops-port', '0', '--log-level', 'info'], {
    moreBrands: { plain: plainBrand('plain') },
  });
  try {
    return await measure(server);
  } finally {
    await server.stop();
  }
}

async function inBrowser(server) {
  const browser = await (await import('@playwright/test')).chromium.launch(await launchOptions());
  const results = [];
  for (const id of SAMPLE_BRANDS) results.push(await benchScriptWeight(server, browser, id));
  results.push(await benchGrid(server, browser));
  await browser.close();
  return results;
}

async function inLighthouse(brands) {
  const { benchLighthouse } = await import('./lighthouse.js');
  return withServer((server) => benchLighthouse(server, brands));
}

// Each is imported late, as on a fresh clone its libraries have only just been installed.
const BENCHES = {
  page: async () => withServer((await import('./cached-page.js')).benchCachedPage),
  brands: async () => (await import('./brands.js')).benchBrands(),
  pages: async () => (await import('./own-pages.js')).benchOwnPages(),
  family: async () => (await import('./family.js')).benchFamily(),
  publishing: async () => (await import('./publishing.js')).benchPublishing(),
  studio: async () => (await import('./studio.js')).benchStudio(),
  browser: () => withServer(inBrowser),
  lighthouse: () => inLighthouse(STANDALONE_BRANDS),
  photographs: () => inLighthouse(FAMILY_BRANDS),
  history: async () => (await import('./history.js')).benchHistory(),
  search: () =>
    withServer(async (server) => (await import('./search.js')).benchSearch(server, 'plain.localhost')),
  growth: async () => (await import('./search.js')).benchGrowth(),
  team: async () => (await import('./team.js')).benchTeam(),
  bets: async () => (await import('./bets.js')).benchBets(),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES);
const unknown = names.find((name) => !Object.hasOwn(BENCHES, name));
if (unknown)
  throw new Error(`There is no benchmark "${unknown}". Choose from ${Object.keys(BENCHES).join(', ')}.`);

console.log(`Node ${process.versions.node}, ${availableParallelism()} × ${cpus()[0].model}\n`);
for (const bench of names) {
  for (const { name, result, target, met } of [await BENCHES[bench]()].flat()) {
    console.log(`${met ? 'met   ' : 'MISSED'}  ${name}: ${result}; target ${target}`);
    if (!met) process.exitCode = 1;
  }
}
