/** Keeps a name in its own direction inside an English sentence. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
