import pg from 'pg';
import { startPostgres } from '../postgres.js';
import { serveSamples } from '../serve-samples.js';
import { call } from './load.js';
import { atMost, median } from './results.js';

const SIZES = [1000, 1_000_000];
const TARGET = 2;
const ROUNDS = 300;
const PAGE_SIZE = 20;

/** The rows that `size` credits would leave, written in bulk. One in fifty is a fee, and they are a minute apart. */
async function fill(client, memberId, size) {
  await client.query(
    `with made as (
       select n, gen_random_uuid() as id, now() - ($2 - n) * interval '1 minute' as at, n % 50 = 0 as is_fee
       from generate_series(1, $2::int) n),
     transfers as (
       insert into ledger_transfers (tenant_id, id, purpose, reference)
       select 'aurora', id, case when is_fee then 'depositFee' else 'adjustment' end, id from made)
     insert into ledger_entries (tenant_id, transfer_id, account, member_id, amount_minor, balance_minor, kind, posted_at)
     select 'aurora', id, account, member_id, amount, balance, case when is_fee then 'fee' else 'adjustment' end, date_trunc('milliseconds', at)
     from made, lateral (values ('available', $1::uuid, 1, n), ('adjustments', null, -1, null)) leg (account, member_id, amount, balance)
     order by n`,
    [memberId, size],
  );
}

/** The cursor of the page that has this many entries left below it. */
async function cursorAbove(client, memberId, count) {
  const { rows } = await client.query(
    "select posted_at, position from ledger_entries where member_id = $1 and account = 'available' order by posted_at offset $2 limit 1",
    [memberId, count],
  );
  return `o${rows[0].posted_at.getTime()}-${rows[0].position}`;
}

async function measure(server, members, name) {
  const times = members.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { token, queries }] of members.entries()) {
      const startMs = performance.now();
      const { content } = await call(server, 'GET', `/wps/wallet/transactions?${queries[name]}`, { token });
      times[index].push(performance.now() - startMs);
      if (content.length !== (name === 'filtered' ? 10 : PAGE_SIZE))
        throw new Error(`The ${name} page has ${content.length} rows`);
    }
  }
  const [small, large] = times.map(median);
  return atMost(TARGET, `History, ${name} page, 1,000,000 entries against 1,000`, [large, small], 'ms');
}

export async function benchHistory() {
  const postgres = startPostgres();
  const server = await serveSamples([], { databaseUrl: postgres.url });
  const client = new pg.Client(postgres.url);
  try {
    await client.connect();
    const members = [];
    for (const size of SIZES) {
      const { token, userInfo } = await call(server, 'POST', '/sandbox/members', {
        body: { username: `has${size}`, password: 'a password' },
      });
      await fill(client, userInfo.id, size);
      const queries = {
        first: '',
        last: `cursor=${await cursorAbove(client, userInfo.id, PAGE_SIZE)}`,
        filtered: `kind=fee&from=2000-01-01&pageSize=10&cursor=${await cursorAbove(client, userInfo.id, size * 0.75)}`,
      };
      members.push({ token, queries });
    }
    await client.query('vacuum analyze');
    const results = [];
    for (const name of ['first', 'last', 'filtered']) results.push(await measure(server, members, name));
    return results;
  } finally {
    await client.end();
    await server.stop();
    postgres.stop();
  }
}
