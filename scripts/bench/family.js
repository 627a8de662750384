import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { startPostgres } from '../postgres.js';
import { serve } from '../serve-samples.js';
import { bigFamily, brandOf, pageOf, photograph, writeFolder } from './big-family.js';
import { fetchRaw } from './load.js';
import { exactly, median } from './results.js';

const BRANDS = 200;
const OTHERS = 20;
const MAX_SECONDS = 3;
const EDITS = 5;
const GIVE_UP_MS = 60_000;

const idsOf = (prefix, count) => Array.from({ length: count }, (_, index) => prefix + index);

const reloadedIn = (log) => Array.from(log.matchAll(/(\w+) is at revision/g), ([, id]) => id);

/** From saving the files until the last brand is served at its new revision, which is stored by then. */
async function secondsToReach(server, folder, files) {
  const [logStart, startMs] = [server.log().length, performance.now()];
  writeFolder(folder, files);
  while (new Set(reloadedIn(server.log().slice(logStart))).size < BRANDS) {
    if (performance.now() - startMs > GIVE_UP_MS) throw new Error(server.log().slice(logStart));
    await pause(10);
  }
  const seconds = (performance.now() - startMs) / 1000;
  await pause(1000);
  return seconds;
}

function within(name, runs) {
  const [least, most] = [Math.min(...runs), Math.max(...runs)].map((seconds) => seconds.toFixed(2));
  return {
    name,
    result: `${median(runs).toFixed(2)} s (${least} to ${most})`,
    target: `${MAX_SECONDS} s or less`,
    met: median(runs) <= MAX_SECONDS,
  };
}

async function measure(server, folder, ids) {
  const [pageRuns, photoRuns] = [[], []];
  for (let edit = 1; edit <= EDITS; edit++) {
    const [page, photo] = [pageOf(0, `Edit ${edit}`), await photograph(edit)];
    pageRuns.push(await secondsToReach(server, folder, { 'pages/page0.json': page }));
    photoRuns.push(await secondsToReach(server, folder, { 'assets/photo0.jpg': photo }));
  }
  let showing = 0;
  for (const id of ids) {
    const { body } = await fetchRaw(server.port, '/page0', { host: `${id}.example`, accept: 'text/html' });
    if (body.includes(`>Edit ${EDITS}</h2>`)) showing++;
  }
  const others = reloadedIn(server.log()).filter((id) => !ids.includes(id));
  return [
    within(`An edit of a family's page reaches ${BRANDS} brands`, pageRuns),
    within(`A new photograph reaches ${BRANDS} brands`, photoRuns),
    exactly(BRANDS, 'Brands that then show the edit', showing),
    exactly(0, 'Other brands reloaded', others.length),
  ];
}

export async function benchFamily() {
  const [directory, postgres] = [mkdtempSync(join(tmpdir(), 'marquee-')), startPostgres()];
  try {
    const [family, ids] = [await bigFamily(), idsOf('brand', BRANDS)];
    for (const [name, brands] of Object.entries({ _group: ids, _other: idsOf('other', OTHERS) })) {
      writeFolder(join(directory, name), family);
      for (const [index, id] of brands.entries()) writeFolder(join(directory, id), brandOf(name, id, index));
    }
    const env = { TENANTS_DIR: directory, DATABASE_URL: postgres.newDatabase('family') };
    const server = await serve([], { env });
    try {
      if (!server.log().includes(`serving ${BRANDS + OTHERS} brands`)) throw new Error(server.log());
      return await measure(server, join(directory, '_group'), ids);
    } finally {
      await server.halt();
    }
  } finally {
    postgres.stop();
    rmSync(directory, { recursive: true, force: true });
  }
}
