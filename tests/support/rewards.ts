import { startGames } from './aggregator';
import { identity } from './folders';
import { BANK, proofForm } from './money';
import { MINUTE_MS } from './visitor';

export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** A promotion whose id is its kind. */
export const promotion = (kind, terms, more) => ({
  id: kind.toLowerCase(),
  type: 'special',
  offer: { kind, ...terms },
  ...more,
});

/** The same call several times at once, each with a key of its own. Resolves to the sorted outcomes. */
export async function race(...calls) {
  return (await Promise.all(calls.map((call) => call()))).sort();
}

/**
 * As `startGames`, with the given files of content/ and no other offers. It is Friday 15 January 2027, 13:00 in Malta.
 */
export async function startRewards(content, { tenant, flags } = {}) {
  const server = await startGames({ tenant, flags, operations: { bankTransfer: BANK } });
  const { admin, clock } = server;
  const members = [];
  let betsMade = 0;

  function publish(files) {
    const named = Object.entries(files).map(([name, file]) => [`content/${name}.json`, file]);
    return server.edit('demo', { 'tenant.json': identity('demo', tenant), ...Object.fromEntries(named) });
  }

  function equip(self, username) {
    const read = async (name, input) => (await self.call(name, input)).value;
    members.push([self, username]);
    return Object.assign(self, {
      read,
      offer: async (id, list = 'rewards') => (await read(list)).find((each) => each.id === id),
      state: async (id, list) => (await self.offer(id, list))?.state,
      join: (id) => self.outcome('joinOffer', { id }),
      claim: (id) => self.outcome('claimOffer', { id }),
      points: async () => (await read('points')).points,
      /** A settled bet that wins its stake back, so that only rewards move the balance. */
      async play(stake, gameCode) {
        const [game, id] = [await server.launch(self, gameCode), `bet${++betsMade}`];
        await game.bet(id, stake);
        await game.win(`win${id}`, id, stake);
        await server.runJobs();
        return { rollBack: () => game.rollback(`undo${id}`, id) };
      },
      async deposit(amount) {
        const { id } = await read('deposit', { amount, method: 'bank' });
        await admin.call('decideDeposit', { id, decision: 'confirm' });
        await server.runJobs();
      },
      /** "ok", or the error code. */
      async enter(id, comment, images = []) {
        const reply = await server.app.inject({
          method: 'POST',
          url: `/wps/rewards/${id}/entries`,
          headers: { host: 'demo.example', authorization: `Bearer ${self.token}` },
          payload: proofForm(images, { comment }),
        });
        return reply.json().errorCode ?? 'ok';
      },
    });
  }

  /** Sessions end meanwhile, so everyone signs in again. */
  async function wait(ms) {
    clock.now += ms;
    await Promise.all([server.signInAdmin(), ...members.map(([self, username]) => self.login(username))]);
  }

  await server.runJobs();
  await publish({ promotions: [], missions: [], vip: [], ...content });
  equip(server.alice, 'alice');
  const member = async (username) => equip(await server.join(username, { balance: '100' }), username);
  return Object.assign(server, { publish, equip, member, wait });
}
