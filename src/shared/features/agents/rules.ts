import type { Rule } from '@/shared/definitions/config';
import { toMinor } from '@/shared/money/amount';

export const checkActiveMinimums: Rule = ({ identity, operations, currency }, findings) => {
  for (const [kind, text] of Object.entries(operations.agents?.activeMinValidBet ?? {})) {
    const path = ['agents', 'activeMinValidBet', kind];
    if (identity.currency && toMinor(text, currency.decimals) === undefined)
      findings.error(
        'operations.json',
        path,
        `${path.join('.')}: "${text}" has too many decimals for ${currency.code}.`,
      );
  }
};
