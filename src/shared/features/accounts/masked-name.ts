/** Hides all but a few characters, and the name's length, so that only its owner recognises it. */
export function maskedName(account: string): string {
  const letters = [...account];
  return `${letters[0] ?? ''}***${letters.length > 5 ? letters.at(-1) : ''}`;
}
