import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { startPostgres } from '../postgres.js';
import { serve } from '../serve-samples.js';
import { bigFamily, brandOf, pageOf, writeFolder } from './big-family.js';
import { call } from './load.js';
import { atMost, median } from './results.js';

const FAMILY_BRANDS = 50;
const LARGE_PAGES = 500;
const ROUNDS = 5;
const MAX_MS = 2000;
const GIVE_UP_MS = 60_000;
const STUDIO = '/wps/office/studio';

/** From `start` until each node has logged a new revision of that many brands. */
async function msToReach(nodes, brands, start) {
  const [logStarts, startMs] = [nodes.map((node) => node.log().length), performance.now()];
  const started = start();
  const isBehind = (node, index) =>
    new Set(
      node
        .log()
        .slice(logStarts[index])
        .match(/\w+ is at revision/g),
    ).size < brands;
  while (nodes.some(isBehind)) {
    if (performance.now() - startMs > GIVE_UP_MS) throw new Error(JSON.stringify(await started));
    await pause(5);
  }
  const ms = performance.now() - startMs;
  await started;
  await pause(500);
  return ms;
}

async function measure(nodes, directory, { name, site, host = site, brands = 1 }) {
  const headers = { host: `${host}.example` };
  const username = site === host ? 'demoadmin' : `demoadmin@${site}`;
  const body = { username, password: 'PlayMoney-2468' };
  const { token } = await call(nodes[0], 'POST', '/wps/office/session', { headers, body });
  const studio = (method, path, input) =>
    call(nodes[0], method, STUDIO + path, { headers, token, body: input });

  const [publishes, edits] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const { id, version } = await studio('POST', '/drafts', { site });
    const files = { 'pages/page0.json': pageOf(0, `Published ${round}`) };
    const { draft } = await studio('PUT', `/drafts/${id}`, { version, files });
    publishes.push(
      await msToReach(nodes, brands, () =>
        studio('POST', `/drafts/${id}/publication`, { version: draft.version }),
      ),
    );
    const edited = { 'pages/page1.json': pageOf(1, `Edited ${round}`) };
    edits.push(await msToReach(nodes, brands, () => writeFolder(join(directory, site), edited)));
  }
  const ms = median(publishes);
  return [
    {
      name: `A publish is on both nodes, for ${name}`,
      result: `${ms.toFixed(0)} ms`,
      target: `${MAX_MS} ms or less`,
      met: ms <= MAX_MS,
    },
    atMost(2, 'The same, against an edit of the folder', [ms, median(edits)], 'ms'),
  ];
}

export async function benchPublishing() {
  const [directory, postgres] = [mkdtempSync(join(tmpdir(), 'marquee-')), startPostgres()];
  const nodes = [];
  try {
    const family = await bigFamily();
    const alone = (id) => ({
      ...family,
      'tenant.json': { ...family['tenant.json'], name: id, domains: [`${id}.example`] },
    });
    const pages = Array.from({ length: LARGE_PAGES }, (_, index) => [
      `pages/page${index}.json`,
      pageOf(index, 'Welcome'),
    ]);
    writeFolder(join(directory, 'small'), alone('small'));
    writeFolder(join(directory, 'large'), { ...alone('large'), ...Object.fromEntries(pages) });
    writeFolder(join(directory, '_group'), family);
    for (let index = 0; index < FAMILY_BRANDS; index++)
      writeFolder(join(directory, `brand${index}`), brandOf('_group', `brand${index}`, index));

    const env = { TENANTS_DIR: directory, DATABASE_URL: postgres.newDatabase('publishing') };
    while (nodes.length < 2) nodes.push(await serve(['--sandbox'], { env }));
    const results = [];
    for (const each of [
      { name: 'a brand of 20 pages', site: 'small' },
      { name: `a brand of ${LARGE_PAGES} pages`, site: 'large' },
      { name: `a family of ${FAMILY_BRANDS} brands`, site: '_group', host: 'brand0', brands: FAMILY_BRANDS },
    ])
      results.push(...(await measure(nodes, directory, each)));
    return results;
  } finally {
    await Promise.all(nodes.map((node) => node.halt()));
    postgres.stop();
    rmSync(directory, { recursive: true, force: true });
  }
}
