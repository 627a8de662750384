import { generateKeyPairSync, randomUUID, sign, verify } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import { httpStandIn } from './stand-ins';
import { startWallets } from './wallets';

const [ours, theirs] = [1, 2].map(() => generateKeyPairSync('rsa', { modulusLength: 2048 }));

/** A server remembers each account's list, so no two tests share one. */
let operatorId = 0;

/** In the protocol's units. */
export const subMinor = (major) => Math.round(major * 100_000);

export const listed = (game_code, name, product, category, more) => ({
  game_code,
  name,
  product,
  category,
  ...more,
});

const GAMES = [
  listed('moon', 'Moon Reels', 'North Studio', 'Video Slots'),
  listed('star', 'Star Reels', 'North Studio', 'Video Slots', { demo_game_support: false }),
  listed('wheel', 'Grand Wheel', 'South Studio', 'Live Roulette'),
];

function transfer(hub, { transaction_uuid: id, product, amount }, sign) {
  if (!hub.transfers.has(id)) {
    const balance = (hub.wallets[product] ?? 0) + sign * amount;
    const status = hub.refusal ?? (balance < 0 ? 'RS_ERROR_NOT_ENOUGH_MONEY' : 'RS_OK');
    if (status === 'RS_OK') hub.wallets[product] = balance;
    hub.transfers.set(id, status);
  }
  return { status: hub.transfers.get(id) };
}

function checkTransfer(hub, { transaction_uuid: id }) {
  const status = { RS_OK: 'CTS_SUCCESS', RS_ERROR_UNKNOWN: 'CTS_PENDING' }[hub.transfers.get(id)];
  return hub.transfers.has(id)
    ? { status: 'RS_OK', transaction: { status: status ?? 'CTS_DECLINED' } }
    : { status: 'RS_ERROR_TRANSACTION_DOES_NOT_EXIST' };
}

/**
 * Stands in for Hub88. Set `loses` to "requests" or "answers" for a line that drops them. A call whose path ends in a key
 * of `turnsAway` does nothing, and gets that `[status, body]`, which a function may give.
 */
export async function aggregatorStandIn() {
  const hub = { games: GAMES, calls: [], wallets: {}, transfers: new Map(), transactions: [], turnsAway: {} };
  const answers = {
    '/game/list': () => hub.games,
    '/game/url': ({ game_code }) => ({ url: hub.gameUrl ?? `https://games.example/${game_code}?s=1#top` }),
    '/transfer_wallet/balance': ({ product }) => ({ status: 'RS_OK', balance: hub.wallets[product] ?? 0 }),
    '/transfer_wallet/deposit': (message) => transfer(hub, message, 1),
    '/transfer_wallet/withdraw': (message) => transfer(hub, message, -1),
    '/transfer_wallet/create_wallet': () => ({ status: 'RS_OK' }),
    '/transfer_wallet/check_transfer': (message) => checkTransfer(hub, message),
    '/transactions/list': () => hub.transactions,
  };
  const { url } = await httpStandIn(async ({ line }, response) => {
    const [body, path] = [await text(response.req), line.replace('POST /operator/generic/v2', '')];
    const signature = Buffer.from(response.req.headers['x-hub88-signature'], 'base64');
    if (!verify('sha256', Buffer.from(body), ours.publicKey, signature)) return [401, {}];
    if (hub.loses === 'requests') return void response.destroy();
    hub.calls.push({ path, ...JSON.parse(body) });
    const refusal = hub.turnsAway[path.split('/').at(-1)];
    if (refusal) return typeof refusal === 'function' ? refusal() : refusal;
    const answer = answers[path](JSON.parse(body));
    return hub.loses === 'answers' ? void response.destroy() : [200, answer];
  });
  vi.stubEnv('OUR_KEY', ours.privateKey.export({ type: 'pkcs8', format: 'pem' }));
  vi.stubEnv('THEIR_KEY', theirs.publicKey.export({ type: 'spki', format: 'pem' }));
  onTestFinished(() => vi.unstubAllEnvs());
  const keys = { privateKey: { env: 'OUR_KEY' }, publicKey: { env: 'THEIR_KEY' } };
  return Object.assign(hub, { settings: { provider: 'hub88', url, operatorId: ++operatorId, ...keys } });
}

/** As `startWallets`, with the stand-in's games. `game` is alice at Moon Reels, as her vendor sees her. */
export async function startGames({ operations, ...settings } = {}, otherBrands = () => ({})) {
  const hub = await aggregatorStandIn();
  const withHub = (more) => ({ ...settings, operations: { aggregator: hub.settings, ...more } });
  const server = await startWallets(withHub(operations), otherBrands(hub));

  async function post(path, payload, { key = theirs.privateKey, signed = payload, host, headers } = {}) {
    const reply = await server.app.inject({
      method: 'POST',
      url: `/wps/aggregator${path}`,
      headers: {
        host: host ?? 'demo.example',
        'content-type': 'application/json',
        'x-hub88-signature': sign('sha256', Buffer.from(signed), key).toString('base64'),
        ...headers,
      },
      payload,
    });
    return reply.json();
  }

  async function launch(member, game_code = 'moon') {
    await member.call('launchGame', { gameCode: game_code });
    const { user, token, currency } = hub.calls.findLast(
      (call) => call.path === '/game/url' && call.user === member.id,
    );
    const send = (path, fields, options) =>
      post(
        path,
        JSON.stringify({ user, token, game_code, currency, request_uuid: randomUUID(), ...fields }),
        options,
      );
    /** Each resolves to the status and the balance, as "OK 90". */
    const transact = async (kind, transaction_uuid, fields) => {
      const { status, balance } = await send(`/transaction/${kind}`, { transaction_uuid, ...fields });
      return `${status.replace(/^RS_(ERROR_)?/, '')}${balance === undefined ? '' : ` ${balance / subMinor(1)}`}`;
    };
    return {
      token,
      send,
      bet: (id, amount, more) => transact('bet', id, { amount: subMinor(amount), ...more }),
      win: (id, betId, amount, more) =>
        transact('win', id, { reference_transaction_uuid: betId, amount: subMinor(amount), ...more }),
      rollback: (id, ofId, more) => transact('rollback', id, { reference_transaction_uuid: ofId, ...more }),
    };
  }

  const operate = (more, tenant) => server.change({ ...withHub(more), tenant });
  const game = await launch(server.alice);
  return Object.assign(server, { hub, post, launch, operate, game, wrongKey: ours.privateKey });
}
