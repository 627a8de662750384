import { type Currency, MAX_AMOUNT_MINOR, toMinor } from '@/shared/money/amount';
import { feeOn, type Terms } from '@/shared/money/terms';
import type { WalletSettings } from './schemas';

export const OPERATIONS = ['deposit', 'withdrawal', 'transfer'] as const;

export type Operation = (typeof OPERATIONS)[number];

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

/**
 * For a member who can neither deposit nor play: waives any minimum or fee that would stop them withdrawing the
 * rest.
 */
export function finalWithdrawalTerms(terms: Terms, availableMinor: bigint): Terms {
  if (availableMinor <= 0n) return terms;
  return {
    ...terms,
    minMinor: availableMinor < terms.minMinor ? availableMinor : terms.minMinor,
    ...(feeOn(availableMinor, terms) >= availableMinor && { fixedFeeMinor: 0n, feeBasisPoints: 0n }),
  };
}
