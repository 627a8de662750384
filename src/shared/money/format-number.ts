import type { NumberStyle } from './number-style';

/** It takes a decimal string without a sign, so no float is involved. Digits are ASCII in every language. */
export function formatNumber(decimal: string, { point, group, groupSize, groupsFrom }: NumberStyle): string {
  const [whole = '', fraction] = decimal.split('.');
  const gaps = new RegExp(`\\B(?=(\\d{${groupSize}})*\\d{3}$)`, 'g');
  return (
    (whole.length < groupsFrom ? whole : whole.replace(gaps, group)) + (fraction ? point + fraction : '')
  );
}

export function formatPercent(decimal: string, style: NumberStyle): string {
  return style.percent.replace('{n}', formatNumber(decimal.replace(/\.0*$|(\.\d*?)0+$/, '$1'), style));
}
