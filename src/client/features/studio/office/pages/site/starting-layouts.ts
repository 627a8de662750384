import type { StudioInfo } from '@/shared/features/studio/endpoints/drafts';
import { sampleOf } from '../palette/block-choices';
import type { DraftBlock } from '../tree/block-lists';

type Sample = (type: string, keys?: object) => DraftBlock;

interface StartingLayout {
  name: string;
  help: string;
  /** The block whose drawing stands for it. */
  picture?: string;
  make: (sample: Sample, title: string) => { blocks: DraftBlock[]; chrome?: 'minimal' };
}

export const STARTING_LAYOUTS = {
  blank: { name: 'Blank', help: 'Add your own blocks.', make: () => ({ blocks: [] }) },
  campaign: {
    name: 'Campaign',
    help: 'A headline, steps and questions.',
    picture: 'hero',
    make: (sample, title) => ({
      blocks: [sample('hero', { title }), sample('steps'), sample('faq'), sample('callToAction')],
    }),
  },
  signUp: {
    name: 'Sign-up',
    help: 'An offer and the form, without menus.',
    picture: 'registerForm',
    make: (sample, title) => ({
      chrome: 'minimal',
      blocks: [
        sample('columns', {
          widths: [3, 2],
          columns: [
            [sample('hero', { title, buttons: undefined }), sample('steps')],
            [sample('registerForm')],
          ],
        }),
      ],
    }),
  },
  article: {
    name: 'Article',
    help: 'Text at a width for reading.',
    picture: 'richText',
    make: (sample) => ({
      blocks: ['richText', 'faq'].map((type) => sample(type, { style: { width: 'narrow' } })),
    }),
  },
} satisfies Record<string, StartingLayout>;

export type LayoutName = keyof typeof STARTING_LAYOUTS;

export function newPage(layout: LayoutName, title: string, samples: StudioInfo['blockSamples']): object {
  const sample: Sample = (type, keys) => {
    const entries = Object.entries({ ...sampleOf(type, samples), ...keys });
    return { type, ...Object.fromEntries(entries.filter(([, value]) => value !== undefined)) };
  };
  return { title, ...(STARTING_LAYOUTS[layout] as StartingLayout).make(sample, title) };
}
