import { expect, onTestFinished } from 'vitest';
import { TASKS } from '@/server/app/tasks';
import { DEMO_ADMIN, PAY_TO, PAYMENT_PASSWORD, picture, proofForm } from './money';
import { PASSWORD, startBrand, visitor } from './visitor';

/** A brand with an admin, an agent, and that agent's member alice, who has 100.00. The ledger must verify at the end. */
export async function startWallets(settings, otherBrands) {
  const server = await startBrand(settings, otherBrands);
  onTestFinished(async () => {
    const { checks } = await TASKS.verifyLedger(server.db);
    if (!server.isTampered) expect(checks.filter(({ breaches }) => breaches.length > 0)).toEqual([]);
  });

  const admin = visitor(server);
  const signInAdmin = () => ((admin.token = undefined), admin.call('staffLogin', DEMO_ADMIN));
  await signInAdmin();

  async function join(username, more = {}, host = undefined) {
    const self = visitor(server, { host });
    const account = { username, password: PASSWORD, paymentPassword: PAYMENT_PASSWORD, ...more };
    const { userInfo } = (await self.call('sandboxMember', account)).value;
    const paying = (name, input, headers) =>
      self.call(name, { paymentPassword: PAYMENT_PASSWORD, ...input }, headers);
    return Object.assign(self, {
      id: userInfo.id,
      paying,
      async money() {
        const { available, held } = (await self.call('balance')).value;
        return `${available} ${held}`;
      },
      async withdraw(amount) {
        const payoutAccountId = (await paying('addPayoutAccount', PAY_TO)).value.id;
        return paying('withdraw', { amount, payoutAccountId });
      },
      /** Resolves to the id of a withdrawal that staff have paid. */
      async bePaid(amount) {
        const { id } = (await self.withdraw(amount)).value;
        expect(await admin.outcome('decideWithdrawal', { id, decision: 'pay' })).toBe('ok');
        return id;
      },
      async dispute(id, { images, ...fields } = {}) {
        const reply = await self.node.app.inject({
          method: 'POST',
          url: `/wps/wallet/withdrawals/${id}/dispute`,
          headers: { host: 'demo.example', authorization: `Bearer ${self.token}` },
          payload: proofForm(images ?? [await picture().toBuffer()], fields),
        });
        return { status: reply.statusCode, ...reply.json() };
      },
      withdrawal: async (id) => (await self.call('withdrawals')).value.find((each) => each.id === id),
    });
  }

  const agent = await join('agent', { role: 'agent' });
  const alice = await join('alice', { upline: 'agent', balance: '100', email: 'alice@example.com' });
  return Object.assign(server, { admin, signInAdmin, agent, alice, join });
}
