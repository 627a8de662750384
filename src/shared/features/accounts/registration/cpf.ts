function checkDigit(digits: readonly number[]): number {
  const sum = digits.reduce((total, digit, index) => total + digit * (digits.length + 1 - index), 0);
  return ((sum * 10) % 11) % 10;
}

/** Brazil's taxpayer number as its 11 digits, if its two check digits are right. */
export function readCpf(text: string): string | undefined {
  const cpf = text.replace(/[. -]/g, '');
  // One digit repeated passes the arithmetic, and is never issued.
  if (!/^\d{11}$/.test(cpf) || /^(\d)\1+$/.test(cpf)) return undefined;
  const digits = [...cpf].map(Number);
  return [9, 10].every((index) => checkDigit(digits.slice(0, index)) === digits[index]) ? cpf : undefined;
}
