import { BLOCK_TITLE, type Blocks } from '@/shared/tenant/schemas/blocks';
import { localised } from '@/shared/tenant/schemas/parts';

export const blocks = {
  richText: {
    title: 'Text',
    description: 'Your own text.',
    properties: { ...BLOCK_TITLE, html: localised('html', 'The text.') },
    sample: { title: 'A heading', html: '<p>Your own text.</p>' },
  },
} satisfies Blocks;
