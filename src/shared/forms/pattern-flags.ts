/** Unicode mode refuses escapes such as `\-` that other platforms allow, so it is on only where a pattern needs it. */
export function patternFlags(source: string): string {
  return /\\[pP]\{|\\u\{/.test(source) ? 'u' : '';
}
