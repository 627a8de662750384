import type { ReactNode } from 'react';
import { type Currency, formatAmount } from '../../shared/money/amount';
import { useSite } from './use-api';

export interface Money {
  currency: Currency;
  language: string;
  /** For a place in a sentence. It keeps its order inside right-to-left text. */
  text: (amount: string) => string;
}

export function useMoney(): Money {
  const { currency: code, currencyDecimals: decimals, language } = useSite();
  const currency = { code, decimals };
  return { currency, language, text: (amount) => `\u2068${formatAmount(amount, currency, language)}\u2069` };
}

/** `value` is the wire's decimal string. */
export function Amount({ value, signed }: { value: string; signed?: boolean }): ReactNode {
  const { currency, language } = useMoney();
  return (
    <bdi style={{ whiteSpace: 'nowrap' }}>
      {formatAmount(value, currency, language, signed ? 'exceptZero' : 'auto')}
    </bdi>
  );
}
