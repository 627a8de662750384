import { toAsciiDigits } from '../digits';
import type { Problem } from '../registration/check-field';
import { cleanText } from '../registration/typed-text';
import { type Currency, toMinor } from './amount';
import type { NumberStyle } from './number-style';

/** In threes, or as in India. A group never starts with a zero, so "0,500" is not five hundred. */
const GROUPED = /^(\d+|[1-9]\d{0,2}(_\d{3})+|[1-9]\d?(_\d{2})*_\d{3})$/;

/** Reads an amount as it is written in the visitor's language, and refuses one that could be read two ways. */
export function readTypedAmount(
  typed: string,
  currency: Currency,
  { point, symbols }: NumberStyle,
): bigint | Problem {
  const bare = [currency.code, ...symbols].reduce(
    (text, symbol) => text.replace(cleanText(symbol).normalize('NFKC').toUpperCase(), ''),
    toAsciiDigits(cleanText(typed.normalize('NFKC'))).toUpperCase(),
  );
  const example = { 0: currency.decimals > 0 ? `1250${point}${'5'.padEnd(currency.decimals, '0')}` : '1250' };
  if (!/^[\d.,٫٬'’ ]*\d[\d.,٫٬'’ ]*$/.test(bare)) return { key: 'problem.amount', values: example };

  const [whole = '', fraction = '', ...more] = bare.trim().replaceAll('٫', point).split(point);
  const groups = whole.replace(/\D/g, '_') || '0';
  if (more.length > 0 || !GROUPED.test(groups) || !/^\d*$/.test(fraction))
    return { key: 'problem.amountAmbiguous', values: example };
  return (
    toMinor([groups.replaceAll('_', ''), fraction].filter(Boolean).join('.'), currency.decimals) ??
    tooFine(currency)
  );
}

export function tooFine({ code, decimals }: Currency): Problem {
  return {
    key: decimals > 0 ? 'problem.amountDecimals' : 'problem.amountWhole',
    values: { 0: code, 1: decimals },
  };
}
