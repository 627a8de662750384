import { importSource } from '../import-source.js';
import { startPostgres } from '../postgres.js';
import { atMost, median } from './results.js';

const MEMBERS = 100_000;
const BETS_EACH = 10;
const AGENT_LEVELS = 9;

/** All that this code reads of a brand. */
const tenant = {
  ...{ id: 'bench', identity: { timeZone: 'UTC' }, currency: { code: 'EUR', decimals: 2 } },
  ...{ flags: { DAILYSAL3: true }, settings: { live: false }, operations: {}, places: {} },
};

const [DAY, NEXT_DAY] = ['2027-01-14T00:00Z', '2027-01-15T00:00Z'];

const parts = await importSource('scripts/bench/team-parts.ts');

const idOf = (number) => `md5((${number})::text)::uuid`;

/**
 * A tenth are agents, on nine levels that each have about 2.7 times as many as the one above, and each holds a daily
 * wage. The rest are spread among them. Everyone's bets are spread over one day.
 */
function fillingSql(size) {
  const firstOf = (level) => (level < 2 ? level + 1 : Math.round((size / 10) ** (level / AGENT_LEVELS)));
  const joining = (first, end, type, uplines) => `
    insert into members (tenant_id, id, type, origin, account, account_key, avatar, invitation_code, created_at, upline_id, uplines)
    select 'bench', ${idOf('n')}, ${type}, 'username', n, n, 'star', n, '${DAY}'::timestamptz - n % 90 * interval '1 day', above.id,
      case when above.id is null then '{}' else above.uplines || above.id end
    from generate_series(${first}, ${end - 1}) n
    left join members above on above.tenant_id = 'bench' and above.id = ${idOf(uplines ? `${uplines[0]} + n % ${uplines[1] - uplines[0]}` : 'null')};
    analyze members;`;
  const levels = Array.from({ length: AGENT_LEVELS }, (_, level) =>
    joining(firstOf(level), firstOf(level + 1), 1, level > 0 && [firstOf(level - 1), firstOf(level)]),
  );
  // Checking each row's upline would take most of the time.
  return `set local session_replication_role = replica; ${levels.join('')} ${joining(firstOf(AGENT_LEVELS), size + 1, 0, [1, firstOf(AGENT_LEVELS)])}
    insert into contracts (tenant_id, kind, period, member_id, upline_id, tiers, status, starts_at)
    select tenant_id, 'dailyWage', 'daily', id, upline_id,
      jsonb_build_array(jsonb_build_object('from', '0', 'activeMembers', 1, 'rate', (2 - cardinality(uplines) * 0.2)::text)),
      'active', '${DAY}' from members where type = 1;
    insert into settlement_schedules values ('bench', 'dailyWage', 'daily', '${DAY}', '${NEXT_DAY}', '${NEXT_DAY}');
    insert into bets (tenant_id, id, member_id, round, game_code, game_name, vassalage, game_type, at_vendor, status,
      stake_fine, win_fine, placed_at, settled_at)
    select 'bench', n, ${idOf(`1 + n::bigint * 7919 % ${size}`)}, n, 'slot', 'Slot', 'OWN', 'RNG', false, 'settled',
      (1 + n % 50) * 100000, n % 47 * 100000, at, at
    from generate_series(0, ${size * BETS_EACH - 1}) n, lateral (select '${DAY}'::timestamptz + n * interval '1 day' / ${size * BETS_EACH} as at) t;
    insert into activity (tenant_id, member_id, at, bets, stake_fine, win_fine, deposit_fine, withdrawal_fine, reward_fine)
    select tenant_id, member_id, settled_at, 1, stake_fine, win_fine, 0, 0, 0 from bets;`;
}

async function timed(work) {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

async function measure(size) {
  const postgres = startPostgres();
  const { db, close } = parts.openPostgres(postgres.url);
  try {
    await parts.migrate(db);
    await db.execute(fillingSql(size));
    await db.execute('analyze');
    const ledgerHooks = parts.ledgerHooksOf(parts.SERVER_FEATURES);
    const context = { db, tenant, ledgerHooks, language: 'en', nowMs: Date.parse(NEXT_DAY) + 60_000 };
    const job = { ...context, brands: { byId: () => tenant }, onError: (error) => Promise.reject(error) };
    const rollUpMs = await timed(() => parts.activityJob([parts.rollUp]).run(job));
    await db.execute('vacuum analyze');
    const one = async (query, on = db) => (await on.execute(query)).rows[0];
    const top = await one('select id from members where upline_id is null');
    const { levels } = await one('select max(cardinality(uplines)) + 1 as levels from members');
    if (levels !== AGENT_LEVELS + 1) throw new Error(`The team has ${levels} levels`);

    const times = { baseline: [], settling: [], overview: [] };
    for (let round = 0; round < 5; round++) {
      times.baseline.push(
        await timed(() =>
          db.execute('select member_id, sum(stake_fine), sum(win_fine) from bets group by member_id'),
        ),
      );
      times.overview.push(
        await timed(async () => {
          const { totals } = await parts.teamOverview({}, { ...context, caller: { memberId: top.id } });
          if (totals.bets !== (size - 1) * BETS_EACH) throw new Error(`The overview has ${totals.bets} bets`);
        }),
      );
      // Undone afterwards, so that each round settles the same day.
      await db.transaction(async (tx) => {
        await tx.execute('savepoint unsettled');
        times.settling.push(
          await timed(() => parts.settleDue({ ...context, db: tx }, { kind: 'dailyWage', period: 'daily' })),
        );
        const { count } = await one('select count(*)::int from ledger_transfers', tx);
        if (count < size / 11) throw new Error(`Only ${count} agents were paid`);
        await tx.execute('rollback to savepoint unsettled');
      });
    }
    return {
      rollUpMs,
      ...Object.fromEntries(Object.entries(times).map(([name, each]) => [name, median(each)])),
    };
  } finally {
    await close();
    postgres.stop();
  }
}

export async function benchTeam() {
  const [small, large] = [await measure(MEMBERS / 10), await measure(MEMBERS)];
  console.log(
    `        Rolling up 1,000,000 bets, which is done as they come, took ${Math.round(large.rollUpMs / 1000)} s`,
  );
  return [
    atMost(
      10,
      'Settling a day of 1,000,000 bets against GROUP BY member',
      [large.settling, large.baseline],
      'ms',
    ),
    atMost(1, "The top agent's overview against GROUP BY member", [large.overview, large.baseline], 'ms'),
    atMost(15, 'Settling, against a tenth of the size', [large.settling, small.settling], 'ms'),
    atMost(15, 'The overview, against a tenth of the size', [large.overview, small.overview], 'ms'),
  ];
}
