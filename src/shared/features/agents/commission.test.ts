import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commission } from './commission';

const RULES = { activeMinValidBetSubMinor: 50n, unitSubMinor: 10n };

const amount = (min, max) => fc.integer({ min, max }).map(BigInt);

const tier = fc.record({
  from: fc.constantFrom('0', '0.002'),
  activeMembers: fc.nat(3),
  rate: fc.nat(60).map(String),
});

const teams = fc
  .array(
    fc.record({
      above: fc.option(fc.nat()),
      validBetSubMinor: amount(0, 200),
      netLossSubMinor: amount(-500, 900),
      contract: fc.option(
        fc.record({
          tiers: fc.array(tier, { maxLength: 3 }),
          carrySubMinor: amount(-300, 0),
          debtSubMinor: amount(0, 90),
        }),
        { nil: undefined },
      ),
    }),
    { maxLength: 14 },
  )
  .map((all) =>
    all.map(({ above, ...member }, index) => ({
      ...member,
      id: `m${index}`,
      upline: above === null || index === 0 ? undefined : `m${above % index}`,
    })),
  );

/** The rules as they are written, one agent at a time. */
function byTheBook(members, agent, isDividend) {
  const teamOf = ({ id }) =>
    members.filter(({ upline }) => upline === id).flatMap((each) => [each, ...teamOf(each)]);
  const sum = (figure) => teamOf(agent).reduce((total, each) => total + figure(each), 0n);
  const { tiers, carrySubMinor, debtSubMinor } = agent.contract;
  const active = sum(({ validBetSubMinor }) => BigInt(validBetSubMinor >= 50n));
  const base = isDividend
    ? sum((each) => each.netLossSubMinor) + carrySubMinor
    : sum((each) => each.validBetSubMinor);
  const reached = tiers.filter(({ from, activeMembers }) => base >= from * 1e5 && active >= activeMembers);
  const gross = ((base * BigInt(Math.max(0, ...reached.map(({ rate }) => rate)))) / 1000n) * 10n;
  const left =
    gross -
    sum((each) => (each.contract ? byTheBook(members, each, isDividend).payoutSubMinor : 0n)) -
    (isDividend ? debtSubMinor : 0n);
  return {
    id: agent.id,
    payoutSubMinor: left > 0n ? left : 0n,
    carryOutSubMinor: isDividend && base < 0n ? base : 0n,
    debtOutSubMinor: isDividend && left < 0n ? -left : 0n,
  };
}

test('any team, in any order, is paid as the rules say', () => {
  fc.assert(
    fc.property(teams, fc.boolean(), (members, isDividend) => {
      const byId = (a, b) => a.id.localeCompare(b.id);
      const expected = members
        .filter(({ contract }) => contract)
        .map((agent) => byTheBook(members, agent, isDividend));
      expect(commission(members.toReversed(), { ...RULES, isDividend }).sort(byId)).toMatchObject(
        expected.sort(byId),
      );
    }),
    { seed: 7, numRuns: 200 },
  );
});

test('a chain of any depth is settled', () => {
  const contract = {
    tiers: [{ from: '0', activeMembers: 1, rate: '1' }],
    carrySubMinor: 0n,
    debtSubMinor: 0n,
  };
  const chain = Array.from({ length: 30_000 }, (_, index) => ({
    id: `${index}`,
    upline: index ? `${index - 1}` : undefined,
    validBetSubMinor: 1000n,
    netLossSubMinor: 0n,
    contract,
  }));
  expect(commission(chain, { ...RULES, isDividend: false }).at(-1)).toMatchObject({
    id: '0',
    payoutSubMinor: 10n,
  });
});
