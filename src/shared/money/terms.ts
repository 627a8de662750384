import type { Problem } from '../forms/problem';
import { type Currency, formatAmount, MAX_AMOUNT_MINOR, toMajor } from './amount';
import type { NumberStyle } from './number-style';

/** What a brand allows and charges for one operation. The fee comes out of the amount. */
export interface Terms {
  currency: Currency;
  minMinor: bigint;
  maxMinor: bigint;
  fixedFeeMinor: bigint;
  feeBasisPoints: bigint;
}

/** Any amount above zero that a wallet can hold, with no fee. */
export function unlimitedTerms(currency: Currency): Terms {
  return { currency, minMinor: 1n, maxMinor: MAX_AMOUNT_MINOR, fixedFeeMinor: 0n, feeBasisPoints: 0n };
}

/** The smallest whole amount that the terms allow, or ten where they set no minimum. */
export function roundAmountMinor({ minMinor, currency }: Terms): bigint {
  const unit = 10n ** BigInt(currency.decimals);
  return unit * (minMinor > 1n ? (minMinor + unit - 1n) / unit : 10n);
}

/** Rounded down, in the member's favour. */
export function feeOn(amountMinor: bigint, { fixedFeeMinor, feeBasisPoints }: Terms): bigint {
  return fixedFeeMinor + (amountMinor * feeBasisPoints) / 10_000n;
}

export function amountProblem(amountMinor: bigint, terms: Terms, style: NumberStyle): Problem | undefined {
  const { currency, minMinor, maxMinor } = terms;
  const saying = (key: Problem['key'], minor: bigint): Problem => ({
    key,
    values: { 0: formatAmount(toMajor(minor, currency.decimals), currency, style) },
  });
  if (amountMinor < minMinor) return saying('problem.amountMin', minMinor);
  if (amountMinor > maxMinor) return saying('problem.amountMax', maxMinor);
  const feeMinor = feeOn(amountMinor, terms);
  return feeMinor >= amountMinor ? saying('problem.amountFee', feeMinor) : undefined;
}
