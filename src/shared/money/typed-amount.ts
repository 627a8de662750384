import { toAsciiDigits } from '../digits';
import type { Problem } from '../forms/problem';
import { cleanText } from '../forms/typed-text';
import { type Currency, toMinor } from './amount';
import type { NumberStyle } from './number-style';

/** In threes, or as in India. A group never starts with a zero, so "0,500" is not five hundred. */
const GROUPED = /^(\d+|[1-9]\d{0,2}(_\d{3})+|[1-9]\d?(_\d{2})*_\d{3})$/;

/** ISO 4217 keeps this code for what is not money. */
const NO_CURRENCY = { code: 'XXX', decimals: 0 };

/** Arabic and Chinese keyboards have a comma and a full stop of their own. */
function plainText(typed: string): string {
  return toAsciiDigits(cleanText(typed.normalize('NFKC')))
    .replaceAll('،', ',')
    .replaceAll('。', '.');
}

/** The number in the wire's form if `point` is its decimal mark, and every other mark stands where a group may end. */
function readWithPoint(text: string, point: string): string | undefined {
  const [whole = '', fraction = '', ...more] = text.split(point);
  const groups = whole.replace(/\D/g, '_') || '0';
  if (more.length > 0 || !GROUPED.test(groups) || !/^\d*$/.test(fraction)) return undefined;
  return [groups.replaceAll('_', ''), fraction].filter(Boolean).join('.');
}

/**
 * Reads an amount as it is written in the visitor's language. A phone's keypad may have only the other decimal mark,
 * so that is taken too where it cannot be grouping. An amount that could be read two ways is refused.
 */
export function readTypedAmount(
  typed: string,
  currency: Currency,
  { point, symbols }: NumberStyle,
): bigint | Problem {
  const bare = [currency.code, ...symbols].reduce(
    (text, symbol) => text.replace(cleanText(symbol).normalize('NFKC').toUpperCase(), ''),
    plainText(typed).toUpperCase(),
  );
  const example = { 0: currency.decimals > 0 ? `1250${point}${'5'.padEnd(currency.decimals, '0')}` : '1250' };
  if (!/^[\d.,٫٬'’ ]*\d[\d.,٫٬'’ ]*$/.test(bare)) return { key: 'problem.amount', values: example };

  const text = bare.trim().replaceAll('٫', point);
  const otherMark = point === ',' ? '.' : ',';
  const usual = readWithPoint(text, point);
  const other = text.includes(otherMark) ? readWithPoint(text, otherMark) : undefined;
  // Only a currency with three decimals can mean either by "1,250".
  const isAmbiguous = usual && other && toMinor(other, currency.decimals) !== undefined;
  const decimal = usual ?? other;
  if (!decimal || isAmbiguous) return { key: 'problem.amountAmbiguous', values: example };
  return toMinor(decimal, currency.decimals) ?? tooManyDecimals(currency);
}

/** A whole number, such as of minutes or points, with or without the language's separators. */
export function readTypedCount(typed: string | undefined, numbers: NumberStyle): number | undefined {
  const count = readTypedAmount(typed ?? '', NO_CURRENCY, { ...numbers, symbols: [] });
  return typeof count === 'bigint' ? Number(count) : undefined;
}

/** A percentage, in units of its last decimal. No rate has thousands, so either mark is the decimal one. */
export function readTypedRate(typed: string | undefined, decimals: number): bigint | undefined {
  const text = plainText(typed ?? '')
    .replace(/[%٪]/, '')
    .trim()
    .replace(/[,٫]/, '.');
  return toMinor(readWithPoint(text, '.') ?? '', decimals);
}

export function tooManyDecimals({ code, decimals }: Currency): Problem {
  return {
    key: decimals > 0 ? 'problem.amountDecimals' : 'problem.amountWhole',
    values: { 0: code, 1: decimals },
  };
}
