import { createRequire } from 'node:module';
import * as ISO_4217 from 'dinero.js/currencies';
import type { Currency } from '@/shared/money/amount';

/** Codes that Dinero's table lacks, and that a stored ledger may be in. */
const LEGACY_CURRENCIES: Currency[] = [
  ...['ANG', 'CUC'].map((code) => ({ code, decimals: 2 })),
  ...'XAG XAU XBA XBB XBC XBD XDR XPD XPT XSU XTS XUA XXX'.split(' ').map((code) => ({ code, decimals: 0 })),
];

export const CURRENCIES: readonly Currency[] = [
  // Dinero counts the ariary and the ouguiya in fifths, which ISO 4217 writes with two decimals.
  ...Object.values(ISO_4217).map(({ code, base, exponent }) => ({
    code,
    decimals: base === 10 ? exponent : 2,
  })),
  ...LEGACY_CURRENCIES,
];

const DECIMALS = new Map(CURRENCIES.map(({ code, decimals }) => [code, decimals]));

export function isCurrency(code: string): boolean {
  return DECIMALS.has(code);
}

export function currencyOf(code: string): Currency {
  return { code, decimals: DECIMALS.get(code) ?? 0 };
}

interface Period {
  _to?: string;
  _tender?: string;
}

const require = createRequire(import.meta.url);

const { supplemental } = require('cldr-core/supplemental/currencyData.json') as {
  supplemental: { currencyData: { region: Record<string, Record<string, Period>[]> } };
};

/** When each country has used each currency, by Unicode's CLDR. */
const USES = Object.entries(supplemental.currencyData.region).flatMap(([country, uses]) =>
  uses.flatMap(Object.entries<Period>).map(([code, { _to, _tender }]) => ({
    country,
    code,
    lastDay: _to,
    isTender: _tender !== 'false',
  })),
);

/** For a currency that no country uses any more: the rest of a sentence that says so, and names what replaced it. */
export function withdrawalOf(code: string): string | undefined {
  const uses = USES.filter((use) => use.code === code);
  if (uses.some(({ lastDay }) => !lastDay)) return undefined;
  const last = uses.sort((a, b) => String(a.lastDay).localeCompare(String(b.lastDay))).at(-1);
  if (!last) return undefined;
  const next = USES.find(
    ({ country, lastDay, isTender }) => country === last.country && isTender && !lastDay,
  );
  return `was withdrawn on ${last.lastDay}${next ? `, and ${next.code} is used in its place` : ''}.`;
}
