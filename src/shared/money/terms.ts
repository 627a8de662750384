import type { Problem } from '../registration/check-field';
import type { WalletSettings } from '../tenant/schemas/wallet';
import { type Currency, formatAmount, MAX_AMOUNT_MINOR, toMajor, toMinor } from './amount';
import type { NumberStyle } from './number-style';

export const OPERATIONS = ['deposit', 'withdrawal', 'transfer'] as const;

export type Operation = (typeof OPERATIONS)[number];

/** What a brand allows and charges for one operation. The fee comes out of the amount. */
export interface Terms {
  currency: Currency;
  minMinor: bigint;
  maxMinor: bigint;
  fixedFeeMinor: bigint;
  feeBasisPoints: bigint;
}

export const DEFAULT_RECEIPT_MINUTES = 3 * 24 * 60;

export function termsOf(wallet: WalletSettings | undefined, operation: Operation, currency: Currency): Terms {
  const { min = '', max = '', fixedFee = '', feePercent = '' } = wallet?.[operation] ?? {};
  return {
    currency,
    minMinor: toMinor(min, currency.decimals) || 1n,
    maxMinor: toMinor(max, currency.decimals) ?? MAX_AMOUNT_MINOR,
    fixedFeeMinor: toMinor(fixedFee, currency.decimals) ?? 0n,
    feeBasisPoints: toMinor(feePercent, 2) ?? 0n,
  };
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

/** For a member who cannot add to their balance or play it: no minimum or fee stands between them and the last of it. */
export function partingTerms(terms: Terms, availableMinor: bigint): Terms {
  if (availableMinor <= 0n) return terms;
  return {
    ...terms,
    minMinor: availableMinor < terms.minMinor ? availableMinor : terms.minMinor,
    ...(feeOn(availableMinor, terms) >= availableMinor && { fixedFeeMinor: 0n, feeBasisPoints: 0n }),
  };
}
