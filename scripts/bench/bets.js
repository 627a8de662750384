import { execFile } from 'node:child_process';
import { generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { ensurePostgres, startPostgres } from '../postgres.js';
import { plainBrand, serveSamples } from '../serve-samples.js';
import { call } from './load.js';
import { atLeast, inTurns } from './results.js';

const TARGET = 0.15;
const CLIENTS = 8;
const MEMBERS = 40;
const WARM_UP_SECONDS = 20;
const SIGNED_PER_SECOND = 2500;
const HOST = { host: 'bench.localhost' };

const { publicKey, privateKey } = generateKeyPairSync('rsa', {
  modulusLength: 2048,
  publicKeyEncoding: { type: 'spki', format: 'pem' },
});

/** An aggregator with one game, whose address holds the token that it was launched with. */
async function startAggregator() {
  const aggregator = createServer(async (request, response) => {
    const { token } = await json(request);
    const games = [{ game_code: 'slot', name: 'Slot', product: 'Studio' }];
    response.end(JSON.stringify(token ? { url: `https://games.example/#${token}` } : games));
  });
  await once(aggregator.listen(0, '127.0.0.1'), 'listening');
  process.env.BENCH_PRIVATE_KEY = privateKey.export({ type: 'pkcs8', format: 'pem' });
  process.env.BENCH_PUBLIC_KEY = publicKey;
  const settings = {
    ...{ provider: 'hub88', url: `http://127.0.0.1:${aggregator.address().port}`, operatorId: 1 },
    ...{ privateKey: { env: 'BENCH_PRIVATE_KEY' }, publicKey: { env: 'BENCH_PUBLIC_KEY' } },
  };
  return { settings, stop: () => aggregator.close().closeAllConnections() };
}

async function seat(server, username) {
  const body = { username, password: 'a password', balance: '100000' };
  const { token, userInfo } = await call(server, 'POST', '/sandbox/members', { body, headers: HOST });
  const { url } = await call(server, 'GET', '/wps/game/launchGame?gameCode=slot', { token, headers: HOST });
  return { user: userInfo.id, token: new URL(url).hash.slice(1) };
}

function signedBet(player) {
  const ids = { request_uuid: randomUUID(), transaction_uuid: randomUUID(), round: randomUUID() };
  const body = JSON.stringify({ ...player, ...ids, game_code: 'slot', currency: 'EUR', amount: 100_000 });
  const signature = sign('sha256', Buffer.from(body), privateKey).toString('base64');
  return { body, headers: { ...HOST, 'x-hub88-signature': signature } };
}

/** Bets are signed before the clock starts, since that is the vendor's work. */
function betting(server, players) {
  const signed = [];
  return async (seconds) => {
    while (signed.length < seconds * SIGNED_PER_SECOND)
      signed.push(signedBet(players[signed.length % MEMBERS]));
    const [count, startMs] = [signed.length, performance.now()];
    const client = async () => {
      while (signed.length > 0 && performance.now() - startMs < seconds * 1000) {
        const answer = await call(server, 'POST', '/wps/aggregator/transaction/bet', signed.pop());
        if (answer.status !== 'RS_OK') throw new Error(`A bet was answered ${JSON.stringify(answer)}`);
      }
    };
    await Promise.all(Array.from({ length: CLIENTS }, client));
    return ((count - signed.length) / (performance.now() - startMs)) * 1000;
  };
}

export async function benchBets() {
  const [postgres, aggregator] = [startPostgres({ fsync: true }), await startAggregator()];
  const pgbench = async (...args) =>
    (await promisify(execFile)(join(ensurePostgres(), 'pgbench'), [...args.map(String), postgres.url]))
      .stdout;
  const server = await serveSamples([], {
    databaseUrl: postgres.url,
    moreBrands: { bench: plainBrand('bench', { aggregator: aggregator.settings }) },
  });
  try {
    await pgbench('--initialize', '--scale', 10);
    const players = [];
    while (players.length < MEMBERS) players.push(await seat(server, `player${players.length}`));
    const bet = betting(server, players);
    // The server compiles the path of a bet over its first few thousand.
    for (let second = 0; second < WARM_UP_SECONDS; second++) await bet(1);
    const rates = await inTurns(bet, async (seconds) =>
      Number(/tps = ([\d.]+)/.exec(await pgbench('--client', CLIENTS, '--time', seconds))[1]),
    );
    return atLeast(TARGET, 'Bet callbacks on PostgreSQL against pgbench', rates, 'a second');
  } finally {
    await server.stop();
    aggregator.stop();
    postgres.stop();
  }
}
