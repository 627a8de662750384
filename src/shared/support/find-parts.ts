import type { Explanation } from './explain';

/** What people say, and what the site's parts are called. */
const SYNONYMS: [RegExp, string][] = [
  [/\b(sign[ -]?up|registration)\b/gi, 'register'],
  [/\b(log|sign)[ -]?(in|on)\b/gi, 'login'],
  [/\b(log|sign)[ -]?(out|off)\b/gi, 'logout'],
  [/\b(withdrawals?|cash[ -]?out)\b/gi, 'withdraw'],
  [/\btop[ -]?up\b/gi, 'deposit'],
  [/\bkyc\b/gi, 'identity'],
  [/\b(2fa|two[ -]factor)\b/gi, 'authenticator'],
  [/\b(self[ -]?exclusion|take a break)\b/gi, 'stop playing'],
];

function wordsOf(text: string): string[] {
  const spaced = text.replace(/([a-z])([A-Z])/g, '$1 $2');
  const usual = SYNONYMS.reduce((all, [said, called]) => all.replace(said, called), spaced);
  return usual.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

function hasWords(text: string, words: readonly string[]): boolean {
  // Both spellings, so that "sign" finds "Sign in" before the rest has been typed.
  const own = [...wordsOf(text), ...text.toLowerCase().split(/\W+/)];
  return words.every((word) => own.some((each) => each.startsWith(word)));
}

/** The path in an address or a link, or undefined if what was written is neither. */
export function pathIn(written: string): string | undefined {
  const link = written.trim().replace(/^https?:\/\/[^/]+\/?/, '/');
  return link.startsWith('/') ? link.replace(/\/?([?#].*)?$/, '') || '/' : undefined;
}

function pathOf({ kind, id, name }: Explanation): string {
  return (kind === 'call' ? name.replace(/^\w+ /, '') : id).toLowerCase();
}

/** For a search box: all that a few words, a flag or the start of a path could mean. Calls come only when searched for. */
export function searchParts(parts: readonly Explanation[], written: string): Explanation[] {
  const [path, words] = [pathIn(written), wordsOf(written)];
  if (path) return parts.filter((part) => pathOf(part).startsWith(path.toLowerCase()));
  if (words.length === 0) return parts.filter(({ kind }) => kind !== 'call');
  return parts.filter(({ id, name, flags, parentFlags, reasons }) =>
    hasWords([id, name, ...flags, ...parentFlags, ...reasons].join(' '), words),
  );
}

/** The last word of a name, or the menu that a brand can arrange, as in "Slots (top menu)". */
const KIND_IN_NAME = / (\((top menu|side menu|phone bar|footer).*\)|\S+)$/;

/** The parts that someone means by a name, an id, a flag, a whole path or a few words. The closest kind of match wins. */
export function findParts(parts: readonly Explanation[], written: string): Explanation[] {
  const [path, words] = [pathIn(written), wordsOf(written)];
  // A page comes with its blocks.
  if (path) return parts.filter((part) => pathOf(part).replace(/#.*/, '') === path.toLowerCase());
  if (words.length === 0) return [];
  const isIt = (text: string): boolean => wordsOf(text).join('') === words.join('');
  const matchers: ((part: Explanation) => boolean)[] = [
    ({ flags, parentFlags }) => [...flags, ...parentFlags].includes(written.toUpperCase()),
    ({ name }) => isIt(name),
    ({ kind, id, name }) => kind !== 'call' && (isIt(id) || isIt(name.replace(KIND_IN_NAME, ''))),
    ({ id }) => isIt(id),
    ({ id, name }) => hasWords(`${id} ${name}`, words),
  ];
  return matchers.map((matches) => parts.filter(matches)).find((found) => found.length > 0) ?? [];
}
