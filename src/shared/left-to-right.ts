/** Keeps a code or a range in order within a right-to-left sentence. */
export function leftToRight(text = ''): string {
  return `\u2066${text}\u2069`;
}
