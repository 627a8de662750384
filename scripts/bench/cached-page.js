import { fork } from 'node:child_process';
import { once } from 'node:events';
import { BROWSER_HEADERS, fetchRaw, metricOf, requestsPerSecond } from './load.js';
import { atLeast, exactly, inTurns } from './results.js';

const TARGET = 0.8;

/** The brand with the most languages to choose from. */
const HEADERS = { ...BROWSER_HEADERS, host: 'lantern.localhost' };

const JUNK = Array.from({ length: 5000 }, (_, index) => `/?utm_source=${index}&x${index}=y`);

async function rendersDuring(server, work) {
  const renders = () => metricOf(server, 'marquee_page_renders_total');
  const before = await renders();
  await work();
  return (await renders()) - before;
}

export async function benchCachedPage(server) {
  const { port } = server;
  const burst = await rendersDuring(server, () =>
    Promise.all(Array.from({ length: 200 }, () => fetchRaw(port, '/', HEADERS))),
  );
  const junk = await rendersDuring(server, () => requestsPerSecond(port, HEADERS, 2, { paths: JUNK }));

  const { body, headers: sent } = await fetchRaw(port, '/', HEADERS);
  const headers = Object.entries(sent)
    .filter(([name]) => !['date', 'connection', 'keep-alive'].includes(name))
    .flat();
  const bare = fork(new URL('bare-server.js', import.meta.url));
  try {
    bare.send({ headers, body: body.toString('base64') });
    const [barePort] = await once(bare, 'message');
    const ratesOf = (paths) =>
      inTurns(
        ...[port, barePort].map((each) => (seconds) => requestsPerSecond(each, HEADERS, seconds, { paths })),
      );
    const name = `Cached landing page (${(body.length / 1000).toFixed(1)} kB) against bare node:http`;
    return [
      atLeast(TARGET, name, await ratesOf(['/']), 'requests/s'),
      atLeast(TARGET, 'The same, with junk queries', await ratesOf(JUNK), 'requests/s'),
      exactly(1, 'Renders for 200 requests at once to a cold page', burst),
      exactly(0, `Renders for ${JUNK.length} junk queries`, junk),
    ];
  } finally {
    bare.kill();
  }
}
