import { toAsciiDigits } from '@/shared/digits';
import type { Problem } from '@/shared/forms/problem';
import { cleanText } from '@/shared/forms/typed-text';

export const MAX_PAYOUT_ACCOUNTS = 5;

/** Spaces and the punctuation that people group digits with are dropped. An e-mail address or a key is kept as it is. */
export function cleanAccountNumber(typed: string): string {
  const text = toAsciiDigits(cleanText(typed));
  if (/^[a-z]{2}\d\d[a-z\d .-]{11,}$/i.test(text)) return text.replace(/[ .-]/g, '').toUpperCase();
  return /^[\d .-]+$/.test(text) ? text.replace(/\D/g, '') : text;
}

/** The international schemes. Domestic card numbers, such as UnionPay's, also serve as account numbers. */
function isCardNumber(number: string): boolean {
  const luhn = [...number].toReversed().reduce((sum, digit, at) => {
    const value = Number(digit) * (at % 2 ? 2 : 1);
    return sum + (value > 9 ? value - 9 : value);
  }, 0);
  return /^((4\d|5[1-5]|2[2-7]|35|6[45])\d{14}|6011\d{12}|3[47]\d{13})$/.test(number) && luhn % 10 === 0;
}

function isBadIban(number: string): boolean {
  if (!/^[A-Z]{2}\d\d[A-Z\d]{11,30}$/.test(number)) return false;
  const digits = (number.slice(4) + number.slice(0, 4)).replace(/[A-Z]/g, (letter) =>
    String(parseInt(letter, 36)),
  );
  return BigInt(digits) % 97n !== 1n;
}

/** `number` has been through `cleanAccountNumber`. */
export function accountNumberProblem(number: string): Problem | undefined {
  if (isCardNumber(number)) return { key: 'problem.cardNumber' };
  if (isBadIban(number)) return { key: 'problem.iban' };
  return number.length < 4 || number.length > 80 ? { key: 'pattern.any', values: { 0: '4–80' } } : undefined;
}
