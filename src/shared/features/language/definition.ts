import type { Settings } from '@/shared/definitions/definition';

export const settings = {
  hasLanguageChoice: {
    file: ['tenant.json', 'languages'],
    needs: 'more than one language',
    test: ({ languages }) => languages.length > 1,
  },
} satisfies Settings;
