import { Type } from '@sinclair/typebox';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { type Blocks, moment } from '@/shared/tenant/schemas/blocks';
import { ARTWORK, HEADING } from '@/shared/tenant/schemas/content-parts';
import { localised, wholeNumber } from '@/shared/tenant/schemas/parts';
import { ACTION_KEYS, ALIGN, HEADING_KEYS, ICON, LINK, SECTION_KEYS, SMALL_PRINT, TEXT } from './parts';
import { playerOrigins } from './player-origins';
import { checkBlocks } from './rules';

const RATIOS = ['21:9', '16:9', '3:2', '4:3', '1:1', '4:5', '3:4', '9:16'] as const;

const Card = closedObject({
  ...HEADING_KEYS,
  icon: ICON,
  ...ARTWORK,
  link: Type.Optional({ ...LINK, description: 'Makes the whole card a link.' }),
  label: Type.Optional(localised('text', 'Words for the link, such as "Read more".')),
  ...ACTION_KEYS,
});

const Step = closedObject({ title: HEADING, text: TEXT, icon: ICON, ...ARTWORK });

const Question = closedObject({
  question: localised('text', 'The question.'),
  answer: localised('html', 'The answer.'),
  open: Type.Optional(Type.Boolean({ description: 'The answer shows from the start.' })),
});

const cells = (description: string): ReturnType<typeof Type.Array<ReturnType<typeof localised>>> =>
  Type.Array(localised('text', 'A cell.'), { description, minItems: 1, maxItems: 12 });

export const blocks = {
  hero: {
    description: 'A large heading with buttons, and a picture behind, beside or above it.',
    properties: {
      ...HEADING_KEYS,
      ...ARTWORK,
      layout: Type.Optional(
        oneOf(['overlay', 'split', 'stacked'], {
          description:
            'The text stands over the picture ("overlay"), beside it ("split") or under it ("stacked"). Only "overlay" crops. It is the default where there is a title or a text, and "stacked" otherwise.',
        }),
      ),
      align: Type.Optional(
        oneOf(['start', 'center', 'end'], {
          description: 'Where the text stands. "end" is the right, except in right-to-left languages.',
        }),
      ),
      height: Type.Optional(
        oneOf(['small', 'medium', 'large'], { description: 'Its least height. Defaults to "medium".' }),
      ),
      ...ACTION_KEYS,
    },
    sample: {
      eyebrow: 'Welcome',
      title: 'Your headline goes here',
      text: 'Say in a sentence what a visitor will find.',
      buttons: [{ label: 'Get help', link: '/help' }],
    },
  },
  image: {
    description: 'A picture, with a caption and a link.',
    properties: {
      ...ARTWORK,
      ratio: Type.Optional(oneOf(RATIOS, { description: 'Crops it to this shape. By default it is whole.' })),
      caption: Type.Optional(localised('text', 'A line under the picture.')),
      link: Type.Optional({ ...LINK, description: 'Makes the picture a link.' }),
      smallPrint: SMALL_PRINT,
    },
    sample: { caption: 'Choose a picture, and describe it.' },
  },
  video: {
    description: 'A video of your own, or one from YouTube or Vimeo that loads on a click.',
    properties: {
      title: Type.Optional(localised('text', 'Names the video, and is shown under it.')),
      text: TEXT,
      video: Type.Optional(localised('video', 'A video in assets/.')),
      url: Type.Optional(localised('text', "In place of `video`: a YouTube or Vimeo video's address.")),
      poster: Type.Optional(localised('image', 'A picture in assets/, shown until it plays.')),
      captions: Type.Optional(localised('captions', 'A WebVTT file in assets/, for a video of your own.')),
      ratio: Type.Optional(oneOf(RATIOS, { description: 'Its shape. Defaults to "16:9".' })),
      smallPrint: SMALL_PRINT,
    },
    sample: { title: 'How to play', url: 'https://www.youtube.com/watch?v=YOUR-VIDEO1' },
    frames: playerOrigins,
  },
  cards: {
    description: 'A grid of cards, each with a picture or an icon, a text and a link.',
    properties: {
      ...SECTION_KEYS,
      items: Type.Array(Card, { description: 'The cards.', minItems: 1, maxItems: 48 }),
      perRow: Type.Optional(wholeNumber('The most cards in a row. By default the rows are even.', 6)),
      ratio: Type.Optional(
        oneOf([...RATIOS, 'original'], {
          description:
            'Crops the pictures to this shape. By default only pictures of unlike shapes are cropped.',
        }),
      ),
      plain: Type.Optional(Type.Boolean({ description: 'Leaves out the box around each card.' })),
    },
    sample: {
      title: 'Why play here',
      items: [
        { icon: 'dice', title: 'Games', text: 'Say what sets your games apart.' },
        { icon: 'wallet', title: 'Payments', text: 'Name the ways to pay in and out.' },
        { icon: 'headset', title: 'Support', text: 'Tell players when they can reach you.' },
      ],
    },
  },
  steps: {
    description: 'Numbered steps.',
    properties: {
      ...SECTION_KEYS,
      items: Type.Array(Step, { description: 'The steps, in order.', minItems: 1, maxItems: 12 }),
    },
    sample: {
      title: 'How it works',
      items: [
        { title: 'Open an account', text: 'Tell us who you are.' },
        { title: 'Set your limits', text: 'Decide how much time and money to spend.' },
        { title: 'Pick a game', text: 'Browse by category or by studio.' },
      ],
    },
  },
  faq: {
    description: 'Questions that open to show their answers.',
    properties: {
      ...SECTION_KEYS,
      items: Type.Array(Question, { description: 'The questions.', minItems: 1, maxItems: 100 }),
    },
    sample: {
      title: 'Questions and answers',
      items: [
        { question: 'What do players often ask?', answer: 'Answer it here.' },
        {
          question: 'What else do they ask?',
          answer: 'An answer may have <b>bold text</b>, lists and links.',
        },
      ],
    },
  },
  table: {
    description: 'A table. On a narrow screen it scrolls sideways, and its first column stays.',
    properties: {
      ...SECTION_KEYS,
      headers: cells('The heading of each column.'),
      rows: Type.Array(cells('A cell for each column.'), {
        description: 'The rows.',
        minItems: 1,
        maxItems: 200,
      }),
      rowHeaders: Type.Optional(
        Type.Boolean({ description: "Each row's first cell is its heading. Defaults to yes." }),
      ),
    },
    sample: {
      title: 'Compare',
      headers: ['Level', 'Points', 'Support'],
      rows: [
        ['Silver', '1,000', 'Chat'],
        ['Gold', '5,000', 'Chat and phone'],
      ],
    },
  },
  callToAction: {
    description: 'A panel with a short message and buttons.',
    properties: { ...HEADING_KEYS, title: HEADING, icon: ICON, ...ARTWORK, align: ALIGN, ...ACTION_KEYS },
    sample: {
      title: 'Any questions?',
      text: 'Our help centre has the answers.',
      buttons: [{ label: 'Get help', link: '/help' }],
    },
  },
  countdown: {
    description: 'The time left until a date. It never restarts.',
    properties: {
      ...HEADING_KEYS,
      to: moment('The deadline, in the brand\'s time zone: "2027-01-31 18:00".'),
      endedText: Type.Optional(
        localised('text', 'Once the date has passed, it replaces the clock, the text and the buttons.'),
      ),
      align: ALIGN,
      ...ACTION_KEYS,
    },
    sample: { title: 'New Year', to: '2030-01-01 00:00' },
  },
} satisfies Blocks;

export const rules = [checkBlocks];
