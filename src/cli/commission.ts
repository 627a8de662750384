import { basename } from 'node:path';
import { type Static, type TOptional, type TString, Type } from '@sinclair/typebox';
import { Command } from 'commander';
import { currencyOf } from '@/server/tenants/compile/currency';
import { readJsonFile } from '@/server/tenants/compile/reading/read-json-file';
import { readSettings } from '@/server/tenants/compile/reading/read-settings';
import { readWithinLimit } from '@/server/tenants/sources/folder';
import {
  BrokenTeam,
  commission,
  type TeamMember,
  type AgentPayout,
} from '@/shared/features/agents/commission';
import { CONTRACT_KINDS } from '@/shared/features/agents/kinds';
import { FULL_RATE, RATE_DECIMALS } from '@/shared/features/agents/tiers';
import { toMinor } from '@/shared/money/amount';
import { subMinorPerMinor, subMinorToMajor } from '@/shared/money/sub-minor';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { Findings, isError, type JsonPath, quote } from '@/shared/tenant/findings';
import { stringOf } from '@/shared/tenant/schemas/parts';
import { CommandError } from './command-error';

const MAX_MEGABYTES = 50;

const MAX_PROBLEMS = 20;

const figure = (): TOptional<TString> => Type.Optional(Type.String());

const PeriodFile = closedObject({
  currency: stringOf('currency', 'An ISO 4217 code.'),
  kind: oneOf(['salary', ...CONTRACT_KINDS]),
  activeMinValidBet: figure(),
  members: Type.Array(
    closedObject({
      id: Type.String({ minLength: 1 }),
      upline: Type.Optional(Type.String()),
      ...{ validBet: figure(), netLoss: figure(), carry: figure(), debt: figure() },
      tiers: Type.Optional(
        Type.Array(
          closedObject({
            from: Type.String(),
            activeMembers: Type.Integer({ minimum: 0 }),
            rate: Type.String(),
          }),
        ),
      ),
    }),
  ),
});

type Refuse = (path: JsonPath, message: string) => void;

type Sign = 'any' | 'plus' | 'minus';

function amountReader(
  code: string,
  refuse: Refuse,
): (path: JsonPath, text: string | undefined, sign?: Sign) => bigint {
  const { decimals } = currencyOf(code);
  return (path, text = '0', sign = 'plus') => {
    const minor = toMinor(text.replace(/^[-+−]/, ''), decimals);
    const subMinor = (minor ?? 0n) * subMinorPerMinor(decimals) * (/^[-−]/.test(text) ? -1n : 1n);
    const named = `${path.at(-1)}: ${quote(text)}`;
    if (minor === undefined)
      refuse(
        path,
        `${named} is not an amount of ${code}. Write digits, with ${decimals ? `at most ${decimals} after a point` : 'no decimals'}.`,
      );
    else if (sign !== 'any' && (sign === 'plus' ? subMinor < 0n : subMinor > 0n))
      refuse(path, `${named} is an amount that cannot be ${sign === 'plus' ? 'below' : 'above'} zero.`);
    return subMinor;
  };
}

function calculatePayouts(file: Static<typeof PeriodFile>, refuse: Refuse): AgentPayout[] {
  const amount = amountReader(file.currency, refuse);
  const members = file.members.map(
    ({ id, upline, validBet, netLoss, carry, debt, tiers }, index): TeamMember => {
      const own = (...path: JsonPath): JsonPath => ['members', index, ...path];
      tiers?.forEach(({ from, rate }, position) => {
        amount(own('tiers', position, 'from'), from);
        if ((toMinor(rate, RATE_DECIMALS) ?? Infinity) > FULL_RATE)
          refuse(
            own('tiers', position, 'rate'),
            `rate: ${quote(rate)} is not a percentage from 0 to 100, with up to four decimals.`,
          );
      });
      const [carrySubMinor, debtSubMinor] = [amount(own('carry'), carry, 'minus'), amount(own('debt'), debt)];
      return {
        id,
        upline,
        validBetSubMinor: amount(own('validBet'), validBet),
        netLossSubMinor: amount(own('netLoss'), netLoss, 'any'),
        contract: tiers && { tiers, carrySubMinor, debtSubMinor },
      };
    },
  );
  const rules = {
    isDividend: file.kind === 'dividend',
    activeMinValidBetSubMinor: amount(['activeMinValidBet'], file.activeMinValidBet),
    unitSubMinor: subMinorPerMinor(currencyOf(file.currency).decimals),
  };
  try {
    return commission(members, rules);
  } catch (error) {
    if (!(error instanceof BrokenTeam)) throw error;
    refuse(['members', error.index], error.message);
    return [];
  }
}

export const commissionCommand = new Command('commission')
  .description(
    "Work out one period's payouts from a file, as settlement would. Prints {payouts, carry, debt}.",
  )
  .argument('<file>', 'JSON: {currency, kind, activeMinValidBet, members}. See docs/agents.md')
  .option('--json', 'the output is JSON in any case')
  .action((path: string) => {
    const [name, findings] = [basename(path), new Findings('')];
    const stopAtErrors = (): void => {
      const lines = findings.problems
        .filter(isError)
        .map(({ line, message }) => `${path}:${line} ${message}`);
      if (lines.length > 0) throw new CommandError(lines.slice(0, MAX_PROBLEMS).join('\n'));
    };
    const input = readJsonFile(name, readWithinLimit(path, MAX_MEGABYTES * 2 ** 20), findings);
    stopAtErrors();
    const file = readSettings(name, PeriodFile, input, new Map(), findings).value as Static<
      typeof PeriodFile
    >;
    stopAtErrors();
    const payouts = calculatePayouts(
      file,
      (place, message) => findings.problems.length < MAX_PROBLEMS && findings.error(name, place, message),
    );
    stopAtErrors();
    const byAgent = (key: 'payoutSubMinor' | 'carryOutSubMinor' | 'debtOutSubMinor'): object =>
      Object.fromEntries(
        payouts.map((each) => [each.id, subMinorToMajor(each[key], currencyOf(file.currency).decimals)]),
      );
    console.log(
      JSON.stringify(
        {
          payouts: byAgent('payoutSubMinor'),
          carry: byAgent('carryOutSubMinor'),
          debt: byAgent('debtOutSubMinor'),
        },
        null,
        2,
      ),
    );
  });
