import { MAX_AMOUNT_MINOR, toMinor } from '../../../../shared/money/amount';
import { feeOn, OPERATIONS, termsOf } from '../../../../shared/money/terms';
import { currencyOf } from '../currency';
import type { Rule } from './rule';

const FILE = 'operations.json';

export const checkWallet: Rule = ({ files }, findings) => {
  const code = files['tenant.json']?.currency;
  const wallet = files[FILE]?.wallet;
  if (!code || !wallet) return;
  const currency = currencyOf(code);
  for (const operation of OPERATIONS) {
    const refuse = (key: string, message: string): void =>
      findings.error(FILE, ['wallet', operation, key], `wallet.${operation}.${key}: ${message}`);
    for (const [key, text] of Object.entries(wallet[operation] ?? {})) {
      const [unit, decimals] = key === 'feePercent' ? ['A percentage', 2] : [code, currency.decimals];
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

export const checkAgents: Rule = ({ files }, findings) => {
  const code = files['tenant.json']?.currency;
  for (const [kind, text] of Object.entries(files[FILE]?.agents?.activeMinValidBet ?? {})) {
    const path = ['agents', 'activeMinValidBet', kind];
    if (code && toMinor(text, currencyOf(code).decimals) === undefined)
      findings.error(FILE, path, `${path.join('.')}: "${text}" has too many decimals for ${code}.`);
  }
};
