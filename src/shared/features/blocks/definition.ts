import { Type } from '@sinclair/typebox';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { type Blocks, moment } from '@/shared/tenant/schemas/blocks';
import { ARTWORK, HEADING } from '@/shared/tenant/schemas/content-parts';
import { labelled, rare } from '@/shared/tenant/schemas/labelled';
import { localised, wholeNumber } from '@/shared/tenant/schemas/parts';
import { ACTION_KEYS, ALIGN, HEADING_KEYS, ICON, LINK, SECTION_KEYS, SMALL_PRINT, TEXT } from './parts';
import { playerOrigins } from './player-origins';
import { checkBlocks } from './rules';

const RATIOS = ['21:9', '16:9', '3:2', '4:3', '1:1', '4:5', '3:4', '9:16'] as const;

const Card = closedObject({
  ...HEADING_KEYS,
  eyebrow: rare(HEADING_KEYS.eyebrow),
  icon: ICON,
  ...ARTWORK,
  link: Type.Optional({ ...LINK, description: 'Makes the whole card a link.' }),
  label: labelled('Link text', Type.Optional(localised('text', 'Words for the link, such as "Read more".')), {
    needs: 'link',
  }),
  buttons: rare(ACTION_KEYS.buttons),
  smallPrint: rare(SMALL_PRINT),
});

const Step = closedObject({ title: HEADING, text: TEXT, icon: ICON, ...ARTWORK });

const Question = closedObject({
  question: localised('text', 'The question.'),
  answer: localised('html', 'The answer.'),
  open: labelled(
    'Open from the start',
    Type.Optional(Type.Boolean({ description: 'The answer shows from the start.' })),
    { help: '' },
  ),
});

const cells = (description: string): ReturnType<typeof Type.Array<ReturnType<typeof localised>>> =>
  Type.Array(localised('text', 'A cell.'), { description, minItems: 1, maxItems: 12 });

export const blocks = {
  hero: {
    description: 'A large heading with buttons, and a picture behind, beside or above it.',
    properties: {
      ...HEADING_KEYS,
      ...ARTWORK,
      layout: labelled(
        'Layout',
        Type.Optional(
          oneOf(['overlay', 'split', 'stacked'], {
            description:
              'The text stands over the picture ("overlay"), beside it ("split") or under it ("stacked"). Only "overlay" crops. It is the default where there is a title or a text, and "stacked" otherwise.',
          }),
        ),
        {
          help: 'Only text over the picture crops it.',
          labels: {
            overlay: 'Text over the picture',
            split: 'Text beside the picture',
            stacked: 'Text under the picture',
          },
        },
      ),
      align: labelled(
        'Alignment',
        Type.Optional(
          oneOf(['start', 'center', 'end'], {
            description: 'Where the text stands. "end" is the right, except in right-to-left languages.',
          }),
        ),
        {
          help: 'Left and right swap in right-to-left languages.',
          labels: { start: 'Left', center: 'Centre', end: 'Right' },
        },
      ),
      height: labelled(
        'Height',
        Type.Optional(
          oneOf(['small', 'medium', 'large'], { description: 'Its least height. Defaults to "medium".' }),
        ),
        { help: '', default: 'medium' },
      ),
      ...ACTION_KEYS,
    },
    sample: {
      title: 'Your headline goes here',
      buttons: [{ label: 'Get help', link: '/help' }],
    },
  },
  image: {
    title: 'Picture',
    description: 'A picture, with a caption and a link.',
    properties: {
      ...ARTWORK,
      ratio: labelled(
        'Shape',
        Type.Optional(oneOf(RATIOS, { description: 'Crops it to this shape. By default it is whole.' })),
      ),
      caption: Type.Optional(localised('text', 'A line under the picture.')),
      link: Type.Optional({ ...LINK, description: 'Makes the picture a link.' }),
      smallPrint: SMALL_PRINT,
    },
    sample: {},
  },
  video: {
    description: 'A video of your own, or one from YouTube or Vimeo that loads on a click.',
    properties: {
      title: labelled('Title', Type.Optional(localised('text', 'Names the video, and is shown under it.'))),
      text: TEXT,
      video: labelled('Video file', Type.Optional(localised('video', 'A video in assets/.')), { help: '' }),
      url: labelled(
        'YouTube or Vimeo address',
        Type.Optional(localised('text', "In place of `video`: a YouTube or Vimeo video's address.")),
        { shared: true, help: 'In place of a video file. It loads only when a visitor presses play.' },
      ),
      poster: labelled(
        'Cover picture',
        Type.Optional(localised('image', 'A picture in assets/, shown until it plays.')),
        { help: 'Shown until the video plays.' },
      ),
      captions: labelled(
        'Subtitles',
        Type.Optional(localised('captions', 'A WebVTT file in assets/, for a video of your own.')),
        { needs: 'video', help: 'A WebVTT (.vtt) file.' },
      ),
      ratio: labelled(
        'Shape',
        Type.Optional(oneOf(RATIOS, { description: 'Its shape. Defaults to "16:9".' })),
        { help: '', default: '16:9' },
      ),
      smallPrint: SMALL_PRINT,
    },
    sample: { title: 'How to play', url: 'https://www.youtube.com/watch?v=YOUR-VIDEO1' },
    frames: playerOrigins,
  },
  cards: {
    description: 'A grid of cards, each with a picture or an icon, a text and a link.',
    properties: {
      ...SECTION_KEYS,
      items: labelled('Cards', Type.Array(Card, { description: 'The cards.', minItems: 1, maxItems: 48 }), {
        item: 'card',
      }),
      perRow: labelled(
        'Cards in a row',
        Type.Optional(wholeNumber('The most cards in a row. By default the rows are even.', 6)),
      ),
      ratio: labelled(
        'Shape of the pictures',
        Type.Optional(
          oneOf([...RATIOS, 'original'], {
            description:
              'Crops the pictures to this shape. By default only pictures of unlike shapes are cropped.',
          }),
        ),
        { rare: true },
      ),
      plain: labelled(
        'No boxes',
        Type.Optional(Type.Boolean({ description: 'Leaves out the box around each card.' })),
        { rare: true },
      ),
    },
    sample: {
      title: 'Why play here',
      items: [
        { icon: 'dice', title: 'Games' },
        { icon: 'wallet', title: 'Payments' },
        { icon: 'headset', title: 'Support' },
      ],
    },
  },
  steps: {
    description: 'Numbered steps.',
    properties: {
      ...SECTION_KEYS,
      items: labelled(
        'Steps',
        Type.Array(Step, { description: 'The steps, in order.', minItems: 1, maxItems: 12 }),
        { item: 'step', help: '' },
      ),
    },
    sample: {
      title: 'How it works',
      items: [{ title: 'Open an account' }, { title: 'Set your limits' }, { title: 'Pick a game' }],
    },
  },
  faq: {
    title: 'Questions and answers',
    description: 'Questions that open to show their answers.',
    properties: {
      ...SECTION_KEYS,
      items: labelled(
        'Questions',
        Type.Array(Question, { description: 'The questions.', minItems: 1, maxItems: 100 }),
        { item: 'question' },
      ),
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
      rows: labelled(
        'Table',
        Type.Array(cells('A cell for each column.'), {
          description: 'The rows.',
          minItems: 1,
          maxItems: 200,
        }),
        { headings: 'headers', help: '' },
      ),
      rowHeaders: labelled(
        'First column holds headings',
        Type.Optional(
          Type.Boolean({ description: "Each row's first cell is its heading. Defaults to yes." }),
        ),
        { default: true, help: '' },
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
      buttons: [{ label: 'Get help', link: '/help' }],
    },
  },
  countdown: {
    description: 'The time left until a date. It never restarts.',
    properties: {
      ...HEADING_KEYS,
      to: labelled('Counts down to', moment('The deadline, in the brand\'s time zone: "2027-01-31 18:00".'), {
        help: '',
      }),
      endedText: labelled(
        'Text once it has ended',
        Type.Optional(
          localised('text', 'Once the date has passed, it replaces the clock, the text and the buttons.'),
        ),
      ),
      align: ALIGN,
      ...ACTION_KEYS,
    },
    sample: { title: 'New Year', to: '2030-01-01 00:00' },
  },
} satisfies Blocks;

export const rules = [checkBlocks];
