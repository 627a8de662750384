import { createRequire } from 'node:module';
import { memoise } from '@/shared/memoise';
import { knownLanguage, type Language, parseLanguage } from '@/shared/wording/languages';

interface Subtag {
  Type: string;
  Subtag?: string;
  Description: string[];
  Scope?: string;
}

const require = createRequire(import.meta.url);

const englishNames = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

let registry: Map<string | undefined, string | undefined> | undefined;

/** A language's name in IANA's registry. The registry is large, so it is loaded only for a language that `Intl` lacks. */
function registeredName(subtag: string): string | undefined {
  if (!registry) {
    registry = new Map(
      (require('language-subtag-registry/data/json/registry.json') as Subtag[])
        .filter(({ Type, Scope }) => Type === 'language' && Scope !== 'special')
        .map(({ Subtag, Description }) => [Subtag, Description[0]]),
    );
  }
  return registry.get(subtag);
}

/** As `parseLanguage`, and only if there is such a language. */
export function parseRegisteredLanguage(text: string): string | undefined {
  const tag = parseLanguage(text);
  const [subtag] = tag?.split('-') ?? [];
  return subtag && (englishNames.of(subtag) ?? registeredName(subtag)) ? tag : undefined;
}

export const describeLanguage = memoise((tag): Language => {
  const known = knownLanguage(tag);
  if (known) return known;
  const [subtag = '', ...variety] = tag.split('-');
  const name = new Intl.DisplayNames([tag, 'en'], { type: 'language', style: 'short', fallback: 'none' }).of(
    tag,
  );
  const suffix = variety.length > 0 ? ` (${variety.join('-')})` : '';
  return { tag, name: name ?? (registeredName(subtag) ?? subtag) + suffix };
});
