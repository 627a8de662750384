import { builtInArticle } from '@/server/features/help/public';
import type { Reader } from '@/server/platform/content/reader';
import type { SectionEntry } from '@/shared/features/info/schemas';

/** What each page about the brand shows until it has sections of its own. */
export function defaultPages(reader: Reader): Record<'sponsor' | 'description', SectionEntry[]> {
  return {
    sponsor: [{ ...builtInArticle('sponsor', reader), art: { motif: 'trophy' } }],
    description: [
      { ...builtInArticle('about', reader), art: { motif: 'crown' } },
      { ...builtInArticle('games', reader), link: '/hot', art: { motif: 'dice', colour: '#0f9d77' } },
      { ...builtInArticle('responsible-gaming', reader), art: { motif: 'shield', colour: '#1d7fe0' } },
    ],
  };
}
