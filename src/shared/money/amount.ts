import { toAsciiDigits } from '../digits';
import { formatNumber } from './format-number';
import type { NumberStyle } from './number-style';

/** A brand's currency. `decimals` is ISO 4217's, which `Intl` does not always share. */
export interface Currency {
  code: string;
  decimals: number;
}

/** Thousands of these still fit in a 64-bit balance. */
export const MAX_AMOUNT_MINOR = 10n ** 15n - 1n;

const DECIMAL = /^(\d{1,30})(?:\.(\d+))?$/;

export function isDecimal(text: string): boolean {
  return DECIMAL.test(text);
}

/** Reads a decimal string in major units. Undefined for a sign, an exponent, grouping or too many decimals. */
export function toMinor(text: string, decimals: number): bigint | undefined {
  const [, whole, fraction = ''] = DECIMAL.exec(toAsciiDigits(text).trim()) ?? [];
  // Even zeros: "50.000" in a currency without decimals was most likely meant as fifty thousand.
  return whole === undefined || fraction.length > decimals
    ? undefined
    : BigInt(whole + fraction.padEnd(decimals, '0'));
}

/** The wire's form, always with all its decimals: "10.50", "-3.00", "50000". */
export function toMajor(minor: bigint, decimals: number): string {
  const digits = (minor < 0n ? -minor : minor).toString().padStart(decimals + 1, '0');
  const point = digits.length - decimals;
  return `${minor < 0n ? '-' : ''}${digits.slice(0, point)}${decimals > 0 ? '.' : ''}${digits.slice(point)}`;
}

/** For people. A vendor's amount can be finer than the currency, and then keeps its further decimals. */
export function formatAmount(
  amount: string,
  { decimals }: Currency,
  style: NumberStyle,
  signDisplay: 'auto' | 'exceptZero' = 'auto',
): string {
  const [, minus, whole, fraction = ''] =
    /^(-?)(\d*)\.?(\d*?)0*$/.exec(amount.includes('.') ? amount : `${amount}.`) ?? [];
  const isSigned = signDisplay === 'exceptZero' && /[1-9]/.test(amount);
  const pattern = minus ? style.negative : isSigned ? style.positive : style.plain;
  return pattern.replace('{n}', formatNumber(`${whole}.${fraction.padEnd(decimals, '0')}`, style));
}
