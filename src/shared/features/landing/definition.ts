import { BLOCK_TITLE, type Blocks } from '@/shared/tenant/schemas/layout';
import { localised } from '@/shared/tenant/schemas/parts';

export const blocks = {
  richText: {
    description: 'Your own text.',
    properties: { ...BLOCK_TITLE, html: localised('html', 'The text.') },
  },
} satisfies Blocks;
