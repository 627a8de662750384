import { startGames } from './aggregator';
import { proofForm, picture } from './money';
import { brand, MINUTE_MS, visitor } from './visitor';

export const DAY_MS = 1440 * MINUTE_MS;

export const ADULT = { fullname: 'Ana Example', birthday: '1990-12-31' };

/** A member's safer-play calls. */
export function guarded(self) {
  const standing = async () => (await self.call('protection')).value;
  return Object.assign(self, {
    standing,
    limit: (kind, amount, period = 'day') => self.outcome('setLimit', { kind, period, amount }),
    limits: async () =>
      (await standing()).limits.map(
        ({ kind, period, used, amount }) => `${kind} ${period} ${used}/${amount}`,
      ),
    deposit: (amount) => self.outcome('deposit', { amount }),
    launch: () => self.outcome('launchGame', { gameCode: 'moon' }),
    /** Resolves to how to have the money arrive. */
    async startDeposit(amount) {
      const { id } = (await self.call('deposit', { amount })).value;
      return () => visitor(self.node).outcome('completeDeposit', { id });
    },
    async sendDocument(images) {
      const reply = await self.node.app.inject({
        method: 'POST',
        url: '/wps/protection/identity',
        headers: { host: 'demo.example', authorization: `Bearer ${self.token}` },
        payload: proofForm(images ?? [await picture().toBuffer()], { any: 'field' }),
      });
      return reply.json().errorCode ?? 'ok';
    },
  });
}

/**
 * As `startGames`, beside `sister`, a brand of the same licensee, and `rival`, which is another's. `wait` moves the
 * clock on, signs alice and the admin in again, and resolves to a new launch of her game.
 */
export async function startProtection({ tenant, ...settings } = {}) {
  const other = (id, licensee, hub) =>
    brand(id, {
      tenant: { licensee },
      register: settings.register,
      operations: { aggregator: hub.settings },
    });
  const server = await startGames(
    { ...settings, tenant: { licensee: 'North Play Ltd', ...tenant } },
    (hub) => ({
      sister: other('sister', 'NORTH PLAY LTD.', hub),
      rival: other('rival', 'South Play Ltd', hub),
    }),
  );
  guarded(server.alice);
  async function wait(ms) {
    server.clock.now += ms;
    await Promise.all([server.signInAdmin(), server.alice.login('alice'), server.agent.login('agent')]);
    return server.launch(server.alice);
  }
  return Object.assign(server, { wait, newcomer: (host) => guarded(visitor(server, { host })) });
}
