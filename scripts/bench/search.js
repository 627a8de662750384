import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { importSource } from '../import-source.js';
import { requestsPerSecond } from './load.js';
import { atLeast, atMost, inTurns, median } from './results.js';

const SEARCHES = 1000;
const SPEED_TARGET = 0.15;
const GROWTH_TARGET = 15;

const source = (name) => importSource(`src/shared/features/games/${name}.ts`);

const { sandboxCatalogue } = await source('sandbox-catalogue');
const { gamesOf } = await source('catalogue-rows');
const { matchingGames, pageOf, indexGames } = await source('find-games');

const games = sandboxCatalogue().slice(0, 10_000);

/** As people type them: the start of a name, from three letters up to all of it, or its later words. */
function searchTexts() {
  const texts = new Set();
  for (let index = 0; texts.size < SEARCHES; index++) {
    const words = games[index].name
      .toLowerCase()
      .split(' ')
      .slice(index % 2);
    texts.add(
      words
        .join(' ')
        .slice(0, 3 + (index % 15))
        .trim(),
    );
  }
  return [...texts];
}

/** `host` is a brand with the whole sandbox catalogue. */
export async function benchSearch({ port }, host) {
  const paths = searchTexts().map((text) => `/wps/relay/GCSGAME_gameList?search=${encodeURIComponent(text)}`);
  const asking = (each) => (seconds) =>
    requestsPerSecond(port, { host }, seconds, { paths: each, inFlightEach: 1 });
  const rates = await inTurns(asking(paths), asking(['/healthz']));
  return atLeast(
    SPEED_TARGET,
    '1,000 distinct searches of 10,000 games against /healthz',
    rates,
    'requests/s',
  );
}

function bytesInUse() {
  setFlagsFromString('--expose-gc');
  // Twice, as buffers are released a collection late.
  runInNewContext('gc(); gc()');
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function measureIndex(stored, texts) {
  const before = bytesInUse();
  const startMs = performance.now();
  const index = indexGames(gamesOf(JSON.parse(stored)));
  index.byCode('');
  index.search('');
  const loadedMs = performance.now();
  for (const search of texts) pageOf(matchingGames(index, { search }), {});
  const searchMs = performance.now() - loadedMs;
  return {
    loadMs: loadedMs - startMs,
    searchMs,
    megabytes: (bytesInUse() - before) / 1e6,
    count: index.games.length,
  };
}

/** The larger catalogue has ten games for each of the smaller's, so every search finds ten times as many. */
export function benchGrowth() {
  const texts = searchTexts();
  const stored = [10, 1].map((copies) =>
    JSON.stringify(
      Array.from({ length: copies }, (_, copy) =>
        games.map(({ gameCode, name, vassalage, gameType }) => ({
          ...{ gameCode: `${gameCode}_${copy}`, name: `${name} ${copy}`, vassalage, gameType },
        })),
      ).flat(),
    ),
  );
  const rounds = Array.from({ length: 5 }, () => stored.map((rows) => measureIndex(rows, texts)));
  return [
    ['loading and indexing', 'loadMs', 'ms'],
    ['1,000 searches', 'searchMs', 'ms'],
    ['memory', 'megabytes', 'MB'],
  ].map(([what, key, unit]) => {
    const pair = [0, 1].map((size) => median(rounds.map((round) => round[size][key])));
    return atMost(GROWTH_TARGET, `100,000 games against 10,000, ${what}`, pair, unit);
  });
}
