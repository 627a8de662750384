import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { startPostgres } from '../postgres.js';
import { plainBrand, serve } from '../serve-samples.js';
import { writeFolder } from './big-family.js';
import { BROWSER_HEADERS, fetchRaw, requestsPerSecond } from './load.js';
import { atLeast, atMost, inTurns, median } from './results.js';

const SIZES = { small: 50, large: 500 };
const SAMPLES = 15;

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const headersOf = (id) => ({ ...BROWSER_HEADERS, host: `${id}.example` });

/** No two texts are alike, so that none is sanitised only once. */
function pageOf(name, blockCount) {
  const sentence = (index) => `Part ${index} of ${name} says how a round is played, and what it can cost.`;
  const items = (index) => many(3, (item) => ({ title: `Point ${item}`, text: sentence(index) }));
  const kinds = [
    (index) => ({ type: 'richText', html: `<p>${sentence(index).repeat(8)} <a href="/help">Help</a></p>` }),
    (index) => ({ type: 'cards', items: items(index), style: { background: 'brand' } }),
    (index) => ({ type: 'faq', items: many(4, () => ({ question: 'Why?', answer: sentence(index) })) }),
    (index) => ({ type: 'steps', items: items(index) }),
    (index) => ({
      type: 'callToAction',
      title: sentence(index),
      buttons: [{ label: 'Join', link: '/register' }],
    }),
  ];
  return { title: name, blocks: many(blockCount, (index) => kinds[index % kinds.length](index)) };
}

export function brandOf(id) {
  const pages = many(SIZES[id], (index) => [
    `pages/guides/how-to-play-${index}.json`,
    pageOf(`${id} ${index}`, index < SAMPLES ? 100 : 10),
  ]);
  return { ...plainBrand(id), ...Object.fromEntries(pages) };
}

async function milliseconds(work) {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

/** The medians of several measures that take turns. */
async function medians(count, ...measures) {
  const runs = measures.map(() => []);
  for (let run = 0; run < count; run++)
    for (const [index, measure] of measures.entries())
      runs[index].push(await milliseconds(() => measure(run)));
  return runs.map(median);
}

async function measure(server, directory) {
  const open = async (id, index) => {
    const reply = await fetchRaw(server.port, `/guides/how-to-play-${index}`, headersOf(id));
    if (reply.statusCode !== 200) throw new Error(`Page ${index} of ${id} answered ${reply.statusCode}`);
  };
  for (const index of many(SAMPLES, (run) => 2 * SAMPLES + run)) await open('large', index);
  const [long, short, ofSmall] = await medians(
    SAMPLES,
    (run) => open('large', run),
    (run) => open('large', SAMPLES + run),
    (run) => open('small', SAMPLES + run),
  );
  const paths = many(SAMPLES, (run) => `/guides/how-to-play-${SAMPLES + run}`);
  const rateOf = (id) => (seconds) => requestsPerSecond(server.port, headersOf(id), seconds, { paths });
  const rates = await inTurns(rateOf('large'), rateOf('small'));
  const editOf = (id) => async (run) => {
    const logStart = server.log().length;
    writeFolder(join(directory, id), { 'pages/news.json': pageOf(`News ${run}`, 10) });
    while (!server.log().slice(logStart).includes(`${id} is at revision`)) await pause(10);
  };
  return [
    atMost(10, 'Rendering a page of 100 blocks, against one of 10', [long, short], 'ms'),
    atMost(2, 'Rendering a page of a brand of 500, against one of 50', [short, ofSmall], 'ms'),
    atLeast(0.8, 'Cached pages of the same two brands', rates, 'requests/s'),
    atMost(
      10,
      'An edit until it is served, in the same two',
      await medians(5, editOf('large'), editOf('small')),
      'ms',
    ),
  ];
}

export async function benchOwnPages() {
  const [directory, postgres] = [mkdtempSync(join(tmpdir(), 'marquee-')), startPostgres()];
  for (const id of Object.keys(SIZES)) writeFolder(join(directory, id), brandOf(id));
  let server;
  try {
    server = await serve([], {
      env: { TENANTS_DIR: directory, DATABASE_URL: postgres.newDatabase('pages') },
    });
    return await measure(server, directory);
  } finally {
    await server?.halt();
    postgres.stop();
    rmSync(directory, { recursive: true, force: true });
  }
}
