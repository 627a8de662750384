import { expect } from 'vitest';
import { startGames } from './aggregator';
import { MINUTE_MS } from './visitor';

export const [HOUR_MS, DAY_MS] = [60 * MINUTE_MS, 24 * 60 * MINUTE_MS];

export const flat = (rate, activeMembers = 0) => [{ from: '0', activeMembers, rate }];

/**
 * As `startGames`, where `agent` is a top agent over alice and over the agents `north` and `south`, who have the
 * members `nora` and `sam`.
 */
export async function startTeam(settings) {
  const server = await startGames(settings);
  const { admin, agent, alice, clock, join, launch } = server;
  const people = { agent, alice };
  const add = async (name, upline, role) =>
    (people[name] = await join(name, { upline, role, balance: role ? '0' : '100000' }));
  await add('north', 'agent', 'agent');
  await add('south', 'agent', 'agent');
  await add('nora', 'north');
  await add('sam', 'south');
  let bets = 0;

  /** Moves the clock without anyone being signed out, and without running a job. */
  async function goTo(ms) {
    const shift = `interval '${ms - clock.now} milliseconds'`;
    await server.db.execute(
      `update sessions set last_seen_at = last_seen_at + ${shift}, expires_at = expires_at + ${shift}`,
    );
    clock.now = ms;
    await server.signInAdmin();
  }

  return Object.assign(server, {
    ...people,
    add,
    goTo,
    /** Lets the periods that end by then be settled. */
    async pass(moment) {
      await goTo((typeof moment === 'string' ? Date.parse(moment) : moment) + 6000);
      await server.runJobs();
    },
    async give(
      kind,
      tiers,
      period = { hourlySalary: 'hourly', realTimeSalary: 'fiveMinutes' }[kind] ?? 'daily',
    ) {
      const { value, errorCode } = await admin.call('giveContract', {
        memberId: agent.id,
        kind,
        period,
        tiers,
      });
      expect(errorCode).toBeUndefined();
      return value;
    },
    move: (who, { id, version }, move, more) => who.call('moveContract', { id, version, move, ...more }),
    async agree(upline, holder, kind, tiers) {
      const { value: offer } = await upline.call('offerContract', { memberId: holder.id, kind, tiers });
      return (await server.move(holder, offer, 'accept')).value;
    },
    /** A settled bet. Resolves to what rolls it back. */
    async play(member, stake, win = 0) {
      const [game, id] = [await launch(member), `bet ${++bets}`];
      await game.bet(id, stake);
      expect(await game.win(`${id} win`, id, win)).toMatch(/^OK/);
      return () => game.rollback(`${id} undone`, id);
    },
    earned: (...agents) =>
      Promise.all(agents.map(async (each) => (await each.call('balance')).value.available)),
  });
}
