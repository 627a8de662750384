import { toMajor } from './amount';

/** Game vendors count in sub-minor units: hundred-thousandths of the major unit. Stored columns of them end in `_fine`. */
export const SUB_MINOR_DECIMALS = 5;

export function subMinorPerMinor(decimals: number): bigint {
  return 10n ** BigInt(SUB_MINOR_DECIMALS - decimals);
}

/** The wire's form, with more than the currency's decimals only where they are needed. */
export function subMinorToMajor(subMinor: bigint, decimals: number): string {
  const spareZeros = new RegExp(`\\.?0{1,${SUB_MINOR_DECIMALS - decimals}}$`);
  return toMajor(subMinor, SUB_MINOR_DECIMALS).replace(spareZeros, '');
}
