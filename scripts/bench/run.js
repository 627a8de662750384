import { availableParallelism, cpus } from 'node:os';
import { launchOptions } from '../chromium.js';
import { ensureBuilt } from '../prepare.js';
import { SAMPLE_BRANDS, serveSamples } from '../serve-samples.js';
import { benchScriptWeight } from './script-weight.js';

ensureBuilt();
const { chromium } = await import('@playwright/test');
const { benchCachedPage } = await import('./cached-page.js');
const { benchHistory } = await import('./history.js');

console.log(`Node ${process.versions.node}, ${availableParallelism()} × ${cpus()[0].model}\n`);
const server = await serveSamples();
const results = [];
try {
  results.push(await benchCachedPage(server));
  const browser = await chromium.launch(await launchOptions());
  for (const id of SAMPLE_BRANDS) results.push(await benchScriptWeight(server, browser, id));
  await browser.close();
} finally {
  await server.stop();
}
results.push(...(await benchHistory()));
for (const { name, result, target, met } of results)
  console.log(`${met ? 'met   ' : 'MISSED'}  ${name}: ${result}; target ${target}`);
process.exitCode = results.every(({ met }) => met) ? 0 : 1;
