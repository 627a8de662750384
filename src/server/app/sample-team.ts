import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import { demoAccount } from '@/server/features/accounts/demo-accounts';
import { referralLinks } from '@/server/features/accounts/tables';
import { contractsWhere, heldBy } from '@/server/features/agents/contracts/store';
import { giveSampleContract, SAMPLE_TERMS } from '@/server/features/agents/sandbox-member';
import { lockSettlement } from '@/server/features/agents/settlement/progress';
import { contracts } from '@/server/features/agents/tables';
import { recordMovement } from '@/server/features/bets/bookkeeping';
import { SAMPLE_BET_PREFIX } from '@/server/features/bets/winners';
import { catalogueOf } from '@/server/features/games/public';
import { payDeposit } from '@/server/features/wallet/deposits/deposits';
import { deposits } from '@/server/features/wallet/tables';
import { lockWallet } from '@/server/ledger/post';
import { type BrandContext, inTransaction } from '@/server/platform/context';
import { found } from '@/server/platform/db/rows';
import { major } from '@/server/platform/http/amounts';
import { forEachRow, type Job } from '@/server/platform/jobs';
import { CONTRACT_KINDS, type ContractKind } from '@/shared/features/agents/kinds';
import { rateText } from '@/shared/features/agents/tiers';
import { DEMO_ACCOUNTS } from '@/shared/features/sandbox/demo-accounts';
import { MEMBER_TYPE } from '@/shared/member-types';
import { subMinorPerMinor } from '@/shared/money/sub-minor';
import { seededRandom } from '@/shared/seeded-random';

const DAYS = 30;
const DAYS_PER_RUN = 5;
/** The job skips its first runs, so that it does not slow the server's first page. */
const IDLE_RUNS = 3;
const DAY_MS = 86_400_000;

const TOP = DEMO_ACCOUNTS[0].username;

/** Each with its upline and the share of the top rate that it gets, in tenths. */
const AGENTS = [[TOP, undefined, 10], ['demonorth', TOP, 7], ['demosouth', TOP, 6], ['demoriver', 'demonorth', 4]] as const; // prettier-ignore

const PLAYERS_PER_AGENT = 3;

/** How many days ago each kind of contract was given. */
const AGE_DAYS: Record<ContractKind, number> = {
  dividend: DAYS + 7,
  dailyWage: DAYS + 1,
  hourlySalary: 3,
  realTimeSalary: 2,
};

type Ids = Map<string | undefined, string>;

/** One euro or so, in minor units. */
function typicalUnitMinor({ tenant }: BrandContext): bigint {
  return tenant.currency.decimals > 0 ? 10n ** BigInt(tenant.currency.decimals) : 20_000n;
}

function daysAgo(context: BrandContext, days: number): BrandContext {
  return { ...context, nowMs: Math.floor(context.nowMs - days * DAY_MS) };
}

async function topUp(context: BrandContext, memberId: string, stakeSubMinor: bigint): Promise<void> {
  await inTransaction(context, async (tx) => {
    if ((await lockWallet(tx, memberId)).balanceSubMinor() >= stakeSubMinor) return;
    const asked = {
      id: randomUUID(),
      method: 'cashier',
      status: 'pending',
      amountMinor: 150n * typicalUnitMinor(tx),
      feeMinor: 0n,
    } as const;
    const rows = await tx.db
      .insert(deposits)
      .values({ tenantId: tx.tenant.id, memberId, createdAtMs: tx.nowMs, expiresAtMs: tx.nowMs, ...asked })
      .returning();
    await payDeposit(tx, found(rows));
  });
}

/** Safe to repeat: each bet has an id of its own, and is booked once. */
async function playDay(context: BrandContext, ids: Ids, day: number): Promise<void> {
  const random = seededRandom(`sample team ${day}`);
  const { games } = await catalogueOf(context);
  const unit = subMinorPerMinor(context.tenant.currency.decimals);
  for (let player = 0; games.length > 0 && player < AGENTS.length * PLAYERS_PER_AGENT; player++) {
    // They join one after another, and not all play every day.
    if (day < player * 2 - 10 || random.between(0, 1) < 0.35) continue;
    const then = daysAgo(context, DAYS - 1 - day + random.between(0, 0.3));
    const uplineId = ids.get(AGENTS[player % AGENTS.length]?.[0]);
    const member = await demoAccount(then, `demoplayer${player + 1}`, { type: MEMBER_TYPE.member, uplineId });
    if (!member) continue;
    const [game, id] = [random.pick(games), `${SAMPLE_BET_PREFIX}${day}-${player}`];
    const stakeSubMinor = BigInt(Math.round(random.between(5, 60))) * typicalUnitMinor(context) * unit;
    const bet = {
      memberId: member.id,
      game,
      gameCode: game.gameCode,
      round: id,
      roundClosed: false,
      atMs: then.nowMs,
      atVendor: false,
    };
    await topUp(then, member.id, stakeSubMinor);
    await recordMovement(then, { ...bet, kind: 'bet', id, amountSubMinor: stakeSubMinor });
    const amountSubMinor = stakeSubMinor * random.pick([0n, 0n, 0n, 1n, 1n, 2n]);
    await recordMovement(then, { ...bet, kind: 'win', id: `${id} win`, referenceId: id, amountSubMinor });
    await setImmediate();
  }
}

/** Dated back, so that the settlement jobs catch up with them as after any downtime. */
async function giveContracts(tx: BrandContext, ids: Ids): Promise<void> {
  await lockSettlement(tx);
  const link = { code: 'DEMOFLYER', name: 'Flyer', memberId: ids.get(TOP) ?? '', createdAtMs: tx.nowMs };
  await tx.db
    .insert(referralLinks)
    .values({ tenantId: tx.tenant.id, ...link })
    .onConflictDoNothing();
  for (const kind of CONTRACT_KINDS) {
    const [{ period, rate: top }, days] = [SAMPLE_TERMS[kind], AGE_DAYS[kind]];
    for (const [name, upline, share] of AGENTS) {
      const [memberId, uplineId = null, then] = [ids.get(name) ?? '', ids.get(upline), daysAgo(tx, days)];
      if (await heldBy(tx, memberId, kind)) continue;
      const rate = (top * BigInt(share)) / 10n;
      const tiers = [
        { from: major(tx, 0n), activeMembers: 1, rate: rateText((rate * 4n) / 5n) },
        { from: major(tx, 100n * typicalUnitMinor(tx)), activeMembers: 3, rate: rateText(rate) },
      ];
      await giveSampleContract(then, { memberId, uplineId, kind, period, tiers });
      await setImmediate();
    }
  }
}

/** Resolves to the first day that is still to be played. Its last step is the sign that a team is complete. */
async function seedNextDays(context: BrandContext, firstDay: number): Promise<number> {
  if (firstDay < 0) return firstDay + DAYS_PER_RUN;
  const ids: Ids = new Map();
  for (const [name, upline] of AGENTS) {
    const place = { type: upline ? MEMBER_TYPE.subAgent : MEMBER_TYPE.agent, uplineId: ids.get(upline) };
    const agent = await demoAccount(daysAgo(context, DAYS + 7), name, place);
    if (!agent) return Infinity;
    ids.set(name, agent.id);
  }
  if ((await contractsWhere(context, eq(contracts.memberId, ids.get('demoriver') ?? ''))).length > 0)
    return Infinity;
  if (firstDay >= DAYS) await inTransaction(context, (tx) => giveContracts(tx, ids));
  else for (let day = firstDay; day < firstDay + DAYS_PER_RUN; day++) await playDay(context, ids, day);
  return firstDay + DAYS_PER_RUN;
}

const progress = new WeakMap<object, Map<string, number>>();

/** A few days at a time, so that neither the first page nor a shutdown waits for it. */
export const seedSampleTeams: Job = {
  everyMs: 1000,
  run(job) {
    const days = progress.get(job.brands) ?? new Map<string, number>();
    progress.set(job.brands, days);
    const waiting = job.brands.tenants
      .filter(
        ({ id, settings, operations }) =>
          settings.sandbox && operations.agents?.sampleTeam && days.get(id) !== Infinity,
      )
      .map(({ id }) => ({ tenantId: id }));
    return forEachRow(job, waiting, async (context, { tenantId }) => {
      const firstDay = days.get(tenantId) ?? -IDLE_RUNS * DAYS_PER_RUN;
      // A failure is logged once, and tried again at the next start.
      days.set(tenantId, Infinity).set(tenantId, await seedNextDays(context, firstDay));
    });
  },
};
