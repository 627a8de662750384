import type { Rule } from '@/shared/definitions/config';
import { MAX_AMOUNT_MINOR, toMinor } from '@/shared/money/amount';
import { feeOn } from '@/shared/money/terms';
import { OPERATIONS, termsOf } from './terms';

const FILE = 'operations.json';

export const checkTerms: Rule = ({ identity, operations: { wallet }, currency }, findings) => {
  if (!identity.currency || !wallet) return;
  for (const operation of OPERATIONS) {
    const refuse = (key: string, message: string): void =>
      findings.error(FILE, ['wallet', operation, key], `wallet.${operation}.${key}: ${message}`);
    for (const [key, text] of Object.entries(wallet[operation] ?? {})) {
      const [unit, decimals] =
        key === 'feePercent' ? ['A percentage', 2] : [currency.code, currency.decimals];
      const minor = toMinor(text, decimals);
      if (minor === undefined)
        refuse(key, `"${text}" has too many decimals. ${unit} has ${decimals || 'none'}.`);
      else if (minor > MAX_AMOUNT_MINOR) refuse(key, `"${text}" is more than a wallet can take.`);
    }
    const terms = termsOf(wallet, operation, currency);
    if (terms.minMinor > terms.maxMinor) refuse('max', 'it is below the minimum.');
    else if (terms.feeBasisPoints >= 10_000n) refuse('feePercent', 'it must be below 100.');
    else if (feeOn(terms.maxMinor, terms) >= terms.maxMinor)
      refuse('fixedFee', 'it leaves nothing of the largest amount.');
  }
};

export const checkMaxStake: Rule = ({ identity, operations: { wallet }, currency }, findings) => {
  if (!identity.currency || !wallet?.maxStake) return;
  const refuse = (message: string): void =>
    findings.error(FILE, ['wallet', 'maxStake'], `wallet.maxStake: ${message}`);
  if (!toMinor(wallet.maxStake, currency.decimals))
    refuse(`it must be above zero, and no finer than ${currency.code}.`);
  if (wallet.type === 'transfer')
    refuse(
      'a transfer wallet sees no bet in time to refuse it. Remove it, and have the aggregator limit stakes.',
    );
};
