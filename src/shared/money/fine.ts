import { toMajor } from './amount';

/** Vendors count in hundred-thousandths of the major unit. An amount in those is "fine". */
export const FINE_DECIMALS = 5;

export function finePerMinor(decimals: number): bigint {
  return 10n ** BigInt(FINE_DECIMALS - decimals);
}

/** The wire's form, with more than the currency's decimals only where they are needed. */
export function fineToMajor(fine: bigint, decimals: number): string {
  const spareZeros = new RegExp(`\\.?0{1,${FINE_DECIMALS - decimals}}$`);
  return toMajor(fine, FINE_DECIMALS).replace(spareZeros, '');
}
