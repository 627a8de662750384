import { builtInArticle } from '@/server/features/help/public';
import type { Reader } from '@/server/platform/content/reader';
import { sectionOf } from '@/server/platform/content/sections';
import type { ServerFeature } from '@/server/platform/http/feature';
import type { SectionEntry } from '@/shared/features/info/schemas';
import { recordOf } from '@/shared/schema-parts';

function defaultPages(reader: Reader): Record<'sponsor' | 'description', SectionEntry[]> {
  return {
    sponsor: [{ ...builtInArticle('sponsor', reader), art: { motif: 'trophy' } }],
    description: [
      { ...builtInArticle('about', reader), art: { motif: 'crown' } },
      { ...builtInArticle('games', reader), link: '/hot', art: { motif: 'dice', colour: '#0f9d77' } },
      { ...builtInArticle('responsible-gaming', reader), art: { motif: 'shield', colour: '#1d7fe0' } },
    ],
  };
}

export const infoFeature: ServerFeature = {
  handlers: {
    infoPages(_input, context) {
      const pages = { ...defaultPages(context), ...context.tenant.files['content/pages.json'] };
      return recordOf(['sponsor', 'description'] as const, (page) =>
        pages[page].map((entry, index) => sectionOf(entry, index, context)),
      );
    },
  },
};
