import { expect, test } from 'vitest';
import { rowsOf } from '../support/database';
import { EVERY_WAY, PHONE } from '../support/visitor';
import { startWallets } from '../support/wallets';

const DAY_MS = 86_400_000;

const TABLES = ['sessions', 'staff_sessions', 'game_sessions', 'tickets', 'tallies', 'request_keys'];

const HISTORY = ['sign_ins', 'deliveries'];

test('old tokens, codes, keys and history are deleted, and a key holds until its thirtieth day', async () => {
  const { alice, player, db, clock, runJobs } = await startWallets({ flags: EVERY_WAY });
  const [{ gameCode }] = (await alice.call('gameList', { gameType: 'RNG' })).value.content;
  await alice.call('launchGame', { gameCode });
  await alice.paying('transferToUpline', { amount: '1' });
  await player.call('registerCode', {
    mobileNo: PHONE.mobileNum,
    countryDialingCode: PHONE.countryDialingCode,
  });
  async function inUseAfter(ms) {
    clock.now += ms;
    await runJobs();
    const query = [...TABLES, ...HISTORY].map(
      (table) => `select '${table}' as name where exists (select from ${table})`,
    );
    return (await rowsOf(db, query.join(' union all '))).map(({ name }) => name);
  }
  expect(await inUseAfter(0)).toEqual([...TABLES, ...HISTORY]);
  expect(await inUseAfter(30 * DAY_MS - 1)).toContain('request_keys');
  expect(await inUseAfter(1)).toEqual(['game_sessions', ...HISTORY]);
  expect(await inUseAfter(30 * DAY_MS)).toEqual(HISTORY);
  expect(await inUseAfter(120 * DAY_MS - 1)).toEqual(HISTORY);
  expect(await inUseAfter(1)).toEqual([]);
  expect(await rowsOf(db, "select from ledger_entries where kind = 'transfer'")).toHaveLength(2);
});
