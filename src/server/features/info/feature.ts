import { sectionOf } from '@/server/platform/content/sections';
import type { ServerFeature } from '@/server/platform/http/feature';
import { recordOf } from '@/shared/records';
import { defaultPages } from './public';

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
