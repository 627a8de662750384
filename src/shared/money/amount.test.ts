import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numberStyle } from '@/server/platform/number-style';
import { accountNumberProblem, cleanAccountNumber } from '@/shared/features/wallet/payout-account';
import { termsOf } from '@/shared/features/wallet/terms';
import { KNOWN_LANGUAGES } from '../wording/languages';
import { formatAmount, MAX_AMOUNT_MINOR, toMajor, toMinor } from './amount';
import { feeOn } from './terms';
import { readTypedAmount, readTypedCount, readTypedRate } from './typed-amount';

const CURRENCIES = { EUR: 2, BRL: 2, VND: 0, KWD: 3, INR: 2, IQD: 3 };

const currencyOf = (code) => ({ code, decimals: CURRENCIES[code] });

function understood(typed, language, code) {
  const minor = readTypedAmount(typed, currencyOf(code), numberStyle(language, code));
  return typeof minor === 'bigint' ? toMajor(minor, CURRENCIES[code]) : minor.key;
}

test.each([
  ['10,50', 'pt-BR', 'BRL', '10.50'],
  ['R$ 1.234,5', 'pt-BR', 'BRL', '1234.50'],
  ['50.000', 'vi', 'VND', '50000'],
  ['50 000 ₫', 'vi', 'VND', '50000'],
  [' 1,000 ', 'en', 'EUR', '1000.00'],
  ['.5', 'en', 'EUR', '0.50'],
  ['10.', 'en', 'EUR', '10.00'],
  ['1,00,000', 'hi', 'INR', '100000.00'],
  ['١٢٣٤٥٦', 'ar', 'EUR', '123456.00'],
  ['١٬٢٣٤٫٥', 'ar', 'EUR', '1234.50'],
  ['１２３．５', 'en', 'EUR', '123.50'],
  ['1.005', 'en', 'KWD', '1.005'],
  ['10,50', 'en', 'EUR', '10.50'],
  ['10,5', 'hi', 'INR', '10.50'],
  ['10,', 'en', 'EUR', '10.00'],
  [',5', 'en', 'EUR', '0.50'],
  ['1250,50', 'en', 'EUR', '1250.50'],
  ['1.250,50', 'en', 'EUR', '1250.50'],
  ['10.50', 'pt-BR', 'BRL', '10.50'],
  ['1,250.50', 'pt-BR', 'BRL', '1250.50'],
  ['1 250.5', 'fr', 'EUR', '1250.50'],
  ['1.250', 'pt-BR', 'BRL', '1250.00'],
  ['١٠،٥٠', 'ar', 'EUR', '10.50'],
  ['10。5', 'zh-Hans', 'EUR', '10.50'],
  ['0,500', 'en', 'KWD', '0.500'],
  ['1,250.500', 'en', 'KWD', '1250.500'],
  ['1,250,000', 'en', 'IQD', '1250000.000'],
  ['1,250', 'en', 'KWD', 'problem.amountAmbiguous'],
  ['1.250', 'de', 'KWD', 'problem.amountAmbiguous'],
  ['1,250,50', 'en', 'EUR', 'problem.amountAmbiguous'],
  ['10 50', 'en', 'EUR', 'problem.amountAmbiguous'],
  ['0,500', 'en', 'EUR', 'problem.amountDecimals'],
  ['0.5', 'vi', 'VND', 'problem.amountWhole'],
  ['50.00', 'vi', 'VND', 'problem.amountWhole'],
  ['1.2.3', 'en', 'EUR', 'problem.amountAmbiguous'],
  ['0.5', 'en', 'VND', 'problem.amountWhole'],
  ['50.000', 'en', 'VND', 'problem.amountWhole'],
  ['1.000', 'en', 'EUR', 'problem.amountDecimals'],
  ['1e3', 'en', 'EUR', 'problem.amount'],
  ['-5', 'en', 'EUR', 'problem.amount'],
  ['$5', 'en', 'EUR', 'problem.amount'],
  ['', 'en', 'EUR', 'problem.amount'],
])('"%s" typed in %s, in %s, is %s', (typed, language, code, result) => {
  expect(understood(typed, language, code)).toBe(result);
});

test.each([
  ['1,440', 'en', 1440],
  ['1.440', 'de', 1440],
  [' ١٢ ', 'en', 12],
  ['1,5', 'en', undefined],
  ['1.5', 'en', undefined],
  ['', 'en', undefined],
])('the count "%s" typed in %s is %s', (typed, language, count) => {
  expect(readTypedCount(typed, numberStyle(language, 'EUR'))).toBe(count);
});

test.each([
  ['1,5', 1500n],
  ['1.5 %', 1500n],
  [',5', 500n],
  ['1,250', 1250n],
  ['1.250', 1250n],
  ['１．５％', 1500n],
  ['١٫٥٪', 1500n],
  ['1,2345', undefined],
  ['1,2.3', undefined],
])('the rate "%s" is %s thousandths in any language', (typed, rate) => {
  expect(readTypedRate(typed, 3)).toBe(rate);
});

test('any amount comes back from the wire, and from the way that any language shows it', () => {
  const amounts = fc.bigInt({ min: 0n, max: MAX_AMOUNT_MINOR });
  const languages = fc.constantFrom(...KNOWN_LANGUAGES, 'de-CH');
  fc.assert(
    fc.property(amounts, fc.constantFrom(...Object.keys(CURRENCIES)), languages, (minor, code, language) => {
      const wire = toMajor(minor, CURRENCIES[code]);
      expect(toMinor(wire, CURRENCIES[code])).toBe(minor);
      expect(
        understood(formatAmount(wire, currencyOf(code), numberStyle(language, code)), language, code),
      ).toBe(wire);
    }),
    { seed: 5, numRuns: 2000 },
  );
});

test('a fee is rounded down', () => {
  const terms = termsOf(
    { withdrawal: { fixedFee: '0.10', feePercent: '1.5' } },
    'withdrawal',
    currencyOf('EUR'),
  );
  expect([feeOn(1000n, terms), feeOn(1066n, terms), feeOn(1067n, terms)]).toEqual([25n, 25n, 26n]);
});

test.each([
  ['gb82 west 1234 5698 7654 32', 'GB82WEST12345698765432', undefined],
  ['GB82 WEST 1234 5698 7654 33', 'GB82WEST12345698765433', 'problem.iban'],
  ['4111 1111 1111 1111', '4111111111111111', 'problem.cardNumber'],
  ['GB82-WEST-1234-5698-7654-33', 'GB82WEST12345698765433', 'problem.iban'],
  ['6011 1111 1111 1117', '6011111111111117', 'problem.cardNumber'],
  ['٠٠١٢-٣٤٥٦', '00123456', undefined],
  ['maria.silva@example.com', 'maria.silva@example.com', undefined],
])('the payout account %s', (typed, clean, problem) => {
  expect([cleanAccountNumber(typed), accountNumberProblem(clean)?.key]).toEqual([clean, problem]);
});
