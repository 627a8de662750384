import currencies from 'currency-codes';
import type { Currency } from '../../../shared/money/amount';

export function currencyOf(code: string): Currency {
  return { code, decimals: currencies.code(code)?.digits ?? 0 };
}
