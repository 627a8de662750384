import { toAsciiDigits } from '@/shared/digits';
import { formatAmount, isDecimal, toMajor, toMinor } from '@/shared/money/amount';
import { SUB_MINOR_DECIMALS, subMinorToMajor } from '@/shared/money/sub-minor';
import { amountProblem, feeOn, type Terms, unlimitedTerms } from '@/shared/money/terms';
import { tooManyDecimals } from '@/shared/money/typed-amount';
import type { BrandContext, CallContext } from '../context';
import { numberStyle } from '../number-style';
import { refusalFor } from './field-refusals';
import { Refusal } from './refusal';

export function major({ tenant }: BrandContext, minor: bigint): string {
  return toMajor(minor, tenant.currency.decimals);
}

export function majorFromSubMinor({ tenant }: Pick<BrandContext, 'tenant'>, subMinor: bigint): string {
  return subMinorToMajor(subMinor, tenant.currency.decimals);
}

/** An amount from the brand's folder, which was checked when that was read. A missing one is zero. */
export function minorOf({ tenant }: BrandContext, amount = '0'): bigint {
  return toMinor(amount, tenant.currency.decimals) ?? 0n;
}

export function parseSubMinor(amount = '0'): bigint {
  return toMinor(amount, SUB_MINOR_DECIMALS) ?? 0n;
}

/** An amount formatted for use in a sentence. It keeps its order inside right-to-left text. */
export function moneyText(
  { tenant, language }: Pick<CallContext, 'tenant' | 'language'>,
  amount: string,
): string {
  return `\u2068${formatAmount(amount, tenant.currency, numberStyle(language, tenant.currency.code))}\u2069`;
}

/** Zero or more. The wire has one form in every language: a guess at "1.000" could be out a thousandfold. */
export function readMinor(context: CallContext, field: string, text: string): bigint {
  const { currency } = context.tenant;
  const minor = toMinor(text, currency.decimals);
  if (minor !== undefined) return minor;
  const example = { 0: major(context, 1250n * 10n ** BigInt(currency.decimals)) };
  throw refusalFor(context, {
    [field]: isDecimal(toAsciiDigits(text).trim())
      ? tooManyDecimals(currency)
      : { key: 'problem.amount', values: example },
  });
}

/** An amount within the limits of `terms`, and its fee. */
export function readAmount(
  context: CallContext,
  text: string,
  terms: Terms = unlimitedTerms(context.tenant.currency),
  expectedFee?: string,
): { amountMinor: bigint; feeMinor: bigint } {
  const amountMinor = readMinor(context, 'amount', text);
  const problem = amountProblem(amountMinor, terms, numberStyle(context.language, terms.currency.code));
  if (problem) throw refusalFor(context, { amount: problem });
  const feeMinor = feeOn(amountMinor, terms);
  if (expectedFee && toMinor(expectedFee, terms.currency.decimals) !== feeMinor)
    throw new Refusal(409, 'fee_changed');
  return { amountMinor, feeMinor };
}
