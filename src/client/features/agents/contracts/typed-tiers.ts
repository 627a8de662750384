import type { FormValues } from '@/client/runtime/forms/draft';
import type { Money } from '@/client/runtime/money';
import { FULL_RATE, RATE_DECIMALS, rateAt, rateText, type Tier } from '@/shared/features/agents/tiers';
import type { Problems } from '@/shared/forms/problem';
import { MAX_AMOUNT_MINOR, toMajor } from '@/shared/money/amount';
import { formatPercent } from '@/shared/money/format-number';
import type { NumberStyle } from '@/shared/money/number-style';
import { readTypedAmount, readTypedCount, readTypedRate } from '@/shared/money/typed-amount';

/** A form's `rows` value lists the numbers of its tiers, whose fields are named `from3`, `active3` and `rate3`. */
export function rowsOf(values: FormValues): string[] {
  return (values.rows ?? '0').split(' ');
}

export function typedTiers(tiers: readonly Tier[], decimalMark: string): FormValues {
  const written = (decimal: string): string => decimal.replace(/\.0+$/, '').replace('.', decimalMark);
  const fields = tiers.flatMap(({ from, activeMembers, rate }, row): [string, string][] => [
    [`from${row}`, written(from)],
    [`active${row}`, String(activeMembers)],
    [`rate${row}`, written(rate)],
  ]);
  return { rows: [...tiers.keys()].join(' '), ...Object.fromEntries(fields) };
}

export function readCount(typed: string | undefined, numbers: NumberStyle): number | undefined {
  const count = readTypedCount(typed, numbers);
  return count !== undefined && count < 1_000_000 ? count : undefined;
}

/** The tiers that can be read, and what is wrong with any. `own` are the upline's, which none may pay more than. */
export function readTiers(
  values: FormValues,
  { currency, numbers, text }: Money,
  own?: readonly Tier[],
): { tiers: Tier[]; problems: Problems } {
  const problems: Problems = {};
  const tiers = rowsOf(values).flatMap((row) => {
    const from = readTypedAmount(values[`from${row}`] ?? '', currency, numbers);
    const activeMembers = readCount(values[`active${row}`], numbers);
    const rate = readTypedRate(values[`rate${row}`], RATE_DECIMALS) ?? 0n;
    if (typeof from !== 'bigint') problems[`from${row}`] = from;
    else if (from > MAX_AMOUNT_MINOR)
      problems[`from${row}`] = {
        key: 'problem.amountMax',
        values: { 0: text(toMajor(MAX_AMOUNT_MINOR, currency.decimals)) },
      };
    if (activeMembers === undefined) problems[`active${row}`] = { key: 'tiers.countProblem' };
    const percent = (millionths: bigint): { 0: string } => ({
      0: formatPercent(rateText(millionths), numbers),
    });
    if (rate === 0n || rate > FULL_RATE)
      problems[`rate${row}`] = { key: 'tiers.rateProblem', values: percent(FULL_RATE) };
    if (typeof from !== 'bigint' || activeMembers === undefined || rate > FULL_RATE) return [];
    const tier = { from: toMajor(from, currency.decimals), activeMembers, rate: rateText(rate) };
    const most = own ? rateAt(own, tier) : FULL_RATE;
    if (rate > most) problems[`rate${row}`] = { key: 'tiers.aboveOwn', values: percent(most) };
    return tier;
  });
  return { tiers, problems };
}
