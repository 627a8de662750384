import { subMinor } from './aggregator';
import { startProtection } from './protection';

export const NORTH = 'North Studio';

/** A brand with a transfer wallet. `wait` lets seconds pass, and runs the jobs once. */
export async function startTransferWallet(settings) {
  const server = await startProtection({ ...settings, operations: { wallet: { type: 'transfer' } } });
  const { alice, hub, clock } = server;
  const move = async (direction, amount, headers, vassalage = 'north_studio') => {
    const reply = await alice.call('walletTransfer', { vassalage, direction, amount }, headers);
    return reply.errorCode ?? reply.value.status;
  };
  const wait = (seconds = 20) => ((clock.now += seconds * 1000), server.runJobs());
  /** Adds to what the aggregator lists, as of now. */
  const list = (transaction_uuid, kind, amount, more) =>
    hub.transactions.push({
      ...{ transaction_uuid, kind, amount: subMinor(amount), game_code: 'moon', round: transaction_uuid },
      ...{ transaction_status: 'TS_SUCCESS', inserted_at: new Date(clock.now).toISOString(), ...more },
    });
  /** A stake in the vendor's own wallet, of which Marquee is not told. */
  const stake = (amount, more) => {
    hub.wallets[NORTH] -= subMinor(amount);
    list(`stake ${hub.transactions.length}`, 'TK_BET', amount, { round_closed: true, ...more });
  };
  const callsTo = (action) => hub.calls.filter(({ path }) => path.endsWith(`/${action}`));
  const atVendor = () => hub.wallets[NORTH] / subMinor(1);
  return Object.assign(server, { move, wait, list, stake, callsTo, atVendor });
}
