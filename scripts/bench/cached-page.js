import { fork } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { requestsPerSecond } from './load.js';
import { atLeast, inTurns } from './results.js';

const TARGET = 0.6;

/** What a returning visitor's browser sends, on the brand with the most languages to choose from. */
const HEADERS = {
  host: 'lantern.localhost',
  'accept-encoding': 'gzip, deflate, br',
  'accept-language': 'en-GB,en;q=0.9',
  cookie: 'lang=vi',
};

export async function benchCachedPage({ port }) {
  const [response] = await once(get({ host: '127.0.0.1', port, headers: HEADERS }), 'response');
  const body = await buffer(response);
  const headers = Object.entries(response.headers)
    .filter(([name]) => !['date', 'connection', 'keep-alive'].includes(name))
    .flat();
  const bare = fork(new URL('bare-server.js', import.meta.url));
  try {
    bare.send({ headers, body: body.toString('base64') });
    const [barePort] = await once(bare, 'message');
    const rates = await inTurns(
      ...[port, barePort].map((each) => (seconds) => requestsPerSecond(each, HEADERS, seconds)),
    );
    const name = `Cached landing page (${(body.length / 1000).toFixed(1)} kB) against bare node:http`;
    return atLeast(TARGET, name, rates, 'requests/s');
  } finally {
    bare.kill();
  }
}
