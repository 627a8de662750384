import { memoise } from '@/shared/memoise';
import type { NumberStyle } from '@/shared/money/number-style';

const DIGITS: readonly string[] = ['integer', 'group', 'decimal', 'fraction'];

const styleOf = memoise((key): NumberStyle => {
  const [language, currency] = key.split(' ');
  const partsOf = (value: number, options?: Intl.NumberFormatOptions): Intl.NumberFormatPart[] =>
    new Intl.NumberFormat(language, {
      ...{ style: 'currency', currency, currencyDisplay: 'narrowSymbol', numberingSystem: 'latn' },
      ...{ minimumFractionDigits: 1, maximumFractionDigits: 1, ...options },
    }).formatToParts(value);
  const valuesOf = (parts: Intl.NumberFormatPart[], wanted: string): string[] =>
    parts.flatMap(({ type, value }) => (type === wanted ? value : []));
  const patternOf = (parts: Intl.NumberFormatPart[]): string =>
    parts
      .map(({ type, value }) => (DIGITS.includes(type) ? '{n}' : value))
      .join('')
      .replace(/(\{n\})+/, '{n}');
  const long = partsOf(123_456_789.5);
  return {
    point: valuesOf(long, 'decimal')[0] ?? '.',
    group: valuesOf(long, 'group')[0] ?? '',
    groupSize: valuesOf(long, 'integer').at(-2)?.length ?? 3,
    groupsFrom: valuesOf(partsOf(1000), 'group').length > 0 ? 4 : 5,
    plain: patternOf(long),
    negative: patternOf(partsOf(-1)),
    positive: patternOf(partsOf(1, { signDisplay: 'always' })),
    percent: patternOf(partsOf(0.5, { style: 'percent' })),
    symbols: [...new Set(valuesOf([...partsOf(1, { currencyDisplay: 'symbol' }), ...long], 'currency'))],
  };
});

/** `currency` is a code. XXX is ISO 4217's for none. */
export function numberStyle(language: string, currency = 'XXX'): NumberStyle {
  return styleOf(`${language} ${currency}`);
}
