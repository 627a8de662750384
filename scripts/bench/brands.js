import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { startPostgres } from '../postgres.js';
import { serve } from '../serve-samples.js';
import { BROWSER_HEADERS, fetchRaw, requestsPerSecond } from './load.js';
import { writeBrands } from './many-brands.js';
import { atLeast, atMost, exactly, inTurns, median } from './results.js';

const MAX_KB_PER_BRAND = 150;

const STARTS = 5;

const NODE_ARGS = ['--expose-gc', '--import', new URL('report-memory.js', import.meta.url).href];

async function logged(server, pattern) {
  while (!pattern.test(server.log())) await pause(50);
  return pattern.exec(server.log());
}

/** A first start, on an empty database, so that every folder is read, checked and stored. */
async function start(postgres, directory) {
  const env = { TENANTS_DIR: directory, DATABASE_URL: postgres.newDatabase(`run${Date.now()}`) };
  const startMs = performance.now();
  const server = await serve([], { env, nodeArgs: NODE_ARGS });
  const { statusCode } = await fetchRaw(server.port, '/readyz');
  if (statusCode !== 200) throw new Error(`The server is not ready:\n${server.log()}`);
  return { ...server, seconds: (performance.now() - startMs) / 1000 };
}

async function costOf(postgres, { directory, hosts }) {
  const server = await start(postgres, directory);
  await pause(3000);
  server.signal('SIGUSR2');
  const [, bytes] = await logged(server, /Resident: (\d+) bytes/);
  await server.halt();
  if (!server.log().includes(`serving ${hosts.length} brands`)) throw new Error(server.log());
  return { seconds: server.seconds, mb: bytes / 1e6 };
}

/** The folders take turns, so that a noisy minute favours none. */
async function medianCosts(postgres, folders) {
  const costs = folders.map(() => []);
  for (let round = 0; round < STARTS; round++)
    for (const [index, folder] of folders.entries()) costs[index].push(await costOf(postgres, folder));
  return costs.map((runs) => ({
    seconds: median(runs.map(({ seconds }) => seconds)),
    mb: median(runs.map(({ mb }) => mb)),
  }));
}

async function whileServing(server, { directory, hosts }) {
  for (const host of hosts) await fetchRaw(server.port, '/', { ...BROWSER_HEADERS, host });
  const rateOver = (some) => (seconds) =>
    requestsPerSecond(server.port, BROWSER_HEADERS, seconds, { hosts: some });
  // The pages differ in size, so the baseline is each sample's first copy, alone.
  const alone = async (seconds) => {
    let secondsEach = 0;
    for (const host of hosts.slice(0, 3)) secondsEach += 1 / (await rateOver([host])(seconds / 3)) / 3;
    return 1 / secondsEach;
  };
  const rates = await inTurns(rateOver(hosts), alone);

  writeFileSync(join(directory, 'brand500/theme.json'), '{"brand": "#0ea5e9"}');
  await logged(server, /brand500 is at revision/);
  await pause(2000);
  return [
    atLeast(0.8, 'Warm requests over 1,000 brands against one', rates, 'requests/s'),
    exactly(1, 'Brands reloaded when one is edited', server.log().match(/is at revision/g).length),
  ];
}

export async function benchBrands() {
  const [scratch, postgres] = [mkdtempSync(join(tmpdir(), 'marquee-')), startPostgres()];
  try {
    const write = (count) => {
      const directory = join(scratch, String(count));
      const hosts = writeBrands(directory, count);
      // Or the disk would still be writing them while the server reads.
      execFileSync('sync');
      return { directory, hosts };
    };
    const folders = [3, 1000].map(write);
    const [few, many] = await medianCosts(postgres, folders);
    const most = await costOf(postgres, write(10_000));
    const kbEach = ((many.mb - few.mb) * 1000) / 997;
    const server = await start(postgres, folders[1].directory);
    const beyond = (key) => [most[key] - few[key], many[key] - few[key]];
    return [
      atMost(3, 'Ready with 1,000 brands against 3', [many.seconds, few.seconds], 's'),
      {
        name: 'Memory for each idle brand',
        result: `${kbEach.toFixed(0)} kB (${many.mb.toFixed(0)} and ${few.mb.toFixed(0)} MB resident)`,
        target: `${MAX_KB_PER_BRAND} kB or less`,
        met: kbEach <= MAX_KB_PER_BRAND,
      },
      atMost(15, 'Time that 10,000 brands add against 1,000', beyond('seconds'), 's'),
      atMost(15, 'Memory that 10,000 brands add against 1,000', beyond('mb'), 'MB'),
      ...(await whileServing(server, folders[1]).finally(() => server.halt())),
    ];
  } finally {
    postgres.stop();
    rmSync(scratch, { recursive: true, force: true });
  }
}
