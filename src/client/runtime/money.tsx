import type { ReactNode } from 'react';
import { type Currency, formatAmount } from '@/shared/money/amount';
import type { NumberStyle } from '@/shared/money/number-style';
import { useSite } from './use-api';

export interface Money {
  currency: Currency;
  numbers: NumberStyle;
  /** An amount for use inside a sentence. It keeps its order inside right-to-left text. */
  text: (amount: string) => string;
}

export function useMoney(): Money {
  const { currency: code, currencyDecimals: decimals, numbers } = useSite();
  const currency = { code, decimals };
  return { currency, numbers, text: (amount) => `\u2068${formatAmount(amount, currency, numbers)}\u2069` };
}

/** `value` is the wire's decimal string. Browser translation would change its separators or its currency. */
export function Amount({ value, signed }: { value: string; signed?: boolean }): ReactNode {
  const { currency, numbers } = useMoney();
  return (
    <bdi translate="no" style={{ whiteSpace: 'nowrap' }}>
      {formatAmount(value, currency, numbers, signed ? 'exceptZero' : 'auto')}
    </bdi>
  );
}
