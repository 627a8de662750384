import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../chromium.js';
import { attempt, ROOT } from '../prepare.js';
import { FAMILY_BRANDS } from '../serve-samples.js';
import { fetchRaw } from './load.js';
import { atMost, median } from './results.js';

const VERSION = '12.8.2';
const RUNS = 3;
const LOBBY_PAGES = { 'landing page': '/', lobby: '/rng' };
const PHOTOGRAPH_PAGES = { 'landing page': '/', 'campaign page': '/join' };
const LEAST_SCORES = { performance: 97, accessibility: 100, 'best-practices': 100, seo: 100 };
const MAX_SHIFT = 0.02;

const SCRIPTS = /<script\b.*?<\/script>|<link rel="modulepreload"[^>]*>/gs;

/** Installed apart, because its dependencies break `npm ci` when they are in the project's lock file. */
async function importLighthouse() {
  const prefix = join(ROOT, 'node_modules/.cache', `lighthouse-${VERSION}`);
  const entry = join(prefix, 'node_modules/lighthouse/core/index.js');
  if (!existsSync(entry))
    attempt('npm', ['install', '--silent', '--prefix', prefix, `lighthouse@${VERSION}`]);
  return (await import(pathToFileURL(entry).href)).default;
}

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

/** The same site, with the scripts cut out of its pages. */
function withoutScripts(port) {
  return createServer(async (request, response) => {
    const { statusCode, headers, body } = await fetchRaw(port, request.url, request.headers);
    const isPage = headers['content-type']?.startsWith('text/html') && headers['content-encoding'] === 'br';
    const sent = isPage
      ? brotliCompressSync(String(brotliDecompressSync(body)).replace(SCRIPTS, ''), {
          params: { [constants.BROTLI_PARAM_QUALITY]: 5 },
        })
      : body;
    response.writeHead(statusCode, { ...headers, 'content-length': sent.length }).end(sent);
  });
}

/** In a browser of its own, so that nothing is cached. */
async function audit(lighthouse, url, onlyCategories) {
  const probe = createServer();
  const port = await listening(probe);
  await once(probe.close(), 'close');
  const options = await launchOptions();
  const browser = await chromium.launch({
    ...options,
    args: [...(options.args ?? []), `--remote-debugging-port=${port}`],
  });
  const { lhr } = await lighthouse(url, { port, onlyCategories, disableFullPageScreenshot: true }).finally(
    () => browser.close(),
  );
  if (lhr.runtimeError) throw new Error(`${url}: ${lhr.runtimeError.message}`);
  return lhr;
}

function medianOf(reports, metric) {
  return median(reports.map(({ audits }) => audits[metric].numericValue));
}

function resultsOf(name, ours, baseline) {
  const scores = Object.keys(LEAST_SCORES).map((category) => [
    category,
    median(
      ours
        .flatMap(({ categories }) => categories[category] ?? [])
        .map(({ score }) => Math.round(score * 100)),
    ),
  ]);
  const shift = medianOf(ours, 'cumulative-layout-shift');
  const blockingMs = medianOf(ours, 'total-blocking-time');
  const paints = [ours, baseline].map((reports) => medianOf(reports, 'largest-contentful-paint'));
  return [
    {
      name: `Lighthouse, ${name}`,
      result: `${scores.map((pair) => pair.join(' ')).join(', ')}, layout shift ${shift.toFixed(3)} (blocked for ${blockingMs.toFixed(0)} ms)`,
      target: `${Object.values(LEAST_SCORES).join(', ')}, under ${MAX_SHIFT}`,
      met: scores.every(([category, score]) => score >= LEAST_SCORES[category]) && shift < MAX_SHIFT,
    },
    atMost(1.3, `LCP, ${name}, against the same without scripts`, paints, 'ms'),
  ];
}

export async function benchLighthouse(server, brands) {
  const lighthouse = await importLighthouse();
  const bare = withoutScripts(server.port);
  const barePort = await listening(bare);
  const results = [];
  for (const id of brands) {
    for (const [page, path] of Object.entries(FAMILY_BRANDS.includes(id) ? PHOTOGRAPH_PAGES : LOBBY_PAGES)) {
      const urls = [server.url(id, path), `http://${id}.localhost:${barePort}${path}`];
      const [ours, baseline] = [[], []];
      // Not counted: the server renders the page and draws or resizes its pictures.
      await audit(lighthouse, urls[0], ['seo']);
      for (let run = 0; run < RUNS; run++) {
        // Only performance varies from run to run.
        ours.push(await audit(lighthouse, urls[0], run === 0 ? Object.keys(LEAST_SCORES) : ['performance']));
        baseline.push(await audit(lighthouse, urls[1], ['performance']));
      }
      results.push(...resultsOf(`${id}'s ${page}`, ours, baseline));
    }
  }
  bare.close();
  return results;
}
