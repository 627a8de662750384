import type { Meta, StoryObj } from '@storybook/react-vite';
import { BlockList } from '@/client/runtime/blocks';
import type { Block } from '@/shared/pages/shown-block';
import { parseColour } from '@/shared/theme/colour';
import { paletteOn } from '@/shared/theme/palette';
import { wantedColours } from '@/shared/theme/resolve-theme';
import { areaCss } from '@/shared/theme/theme-css';
import { block, page, part, type StoryOptions } from '@stories/story';

export default { title: 'Features/Pages' } satisfies Meta;

function text(title: string, style?: Block['style']): Block {
  const html = '<p>Decide how long you will play, and take breaks. <a href="/help">Read our advice</a>.</p>';
  return { type: 'richText', title, html, style };
}

const QUESTIONS: Block = {
  type: 'faq',
  items: [
    { question: 'Who can join?', answer: 'Any member who has set a deposit limit.' },
    { question: 'What does it cost?', answer: 'Nothing.' },
  ],
};

const COLUMNS: Block = {
  type: 'columns',
  widths: [3, 2],
  columns: [[text('The club'), QUESTIONS], [text('A panel', { background: 'soft' })]],
};

function ownPage(options: StoryOptions = {}): StoryObj {
  return page('/vip-club', {
    site: ({ pages }) => ({ pages: { ...pages, '/vip-club': {} } }),
    calls: { page: { answer: { title: 'VIP club', blocks: [COLUMNS] } } },
    ...options,
  });
}

export const OwnPage = ownPage();
export const PageLoading = ownPage({ calls: { page: 'loading' } });
export const PageError = ownPage({ calls: { page: 'error' } });
export const Columns = block(COLUMNS);

const OWN_COLOUR = 'gold';

export const Styles = part(() => (
  <BlockList
    blocks={[
      text('Narrow', { width: 'narrow' }),
      text('On a surface, with large spacing', { background: 'surface', spacing: 'large' }),
      text('On a soft tint, and wide', { background: 'soft', width: 'wide' }),
      text('On a colour of its own', {
        background: OWN_COLOUR,
        colours: areaCss(paletteOn(parseColour(OWN_COLOUR) ?? '', wantedColours({}, 'light'))),
      }),
    ]}
  />
));
