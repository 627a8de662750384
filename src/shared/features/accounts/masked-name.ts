/** Enough for its owner to know it, and no more. Its length is hidden too. */
export function maskedName(account: string): string {
  const letters = [...account];
  return `${letters[0] ?? ''}***${letters.length > 5 ? letters.at(-1) : ''}`;
}
