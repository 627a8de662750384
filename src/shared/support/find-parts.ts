import type { SitePart } from './site-part';

function wordsOf(text: string): string[] {
  return (
    text
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** The parts that someone means by a name, an id, a path or a few words. The closest kind of match wins. */
export function findParts(parts: readonly SitePart[], written: string): SitePart[] {
  const words = wordsOf(written.replace(/\bsign[ -]?up\b/i, 'register'));
  const isIt = (text: string): boolean => wordsOf(text).join('') === words.join('');
  const hasEveryWord = ({ id, name }: SitePart): boolean =>
    words.every((word) => wordsOf(`${id} ${name}`).some((own) => own.startsWith(word)));
  const matchers: ((part: SitePart) => boolean)[] = [
    ({ id, name }) => written.startsWith('/') && (id === written || name.endsWith(` ${written}`)),
    ({ name }) => isIt(name),
    ({ kind, id, name }) => kind !== 'call' && (isIt(id) || isIt(name.replace(/ \S+$/, ''))),
    ({ id }) => isIt(id),
    hasEveryWord,
  ];
  const usable = words.length > 0 ? matchers : matchers.slice(0, 1);
  return usable.map((matches) => parts.filter(matches)).find((found) => found.length > 0) ?? [];
}
