import { type Static, type TOptional, type TString, type TUnsafe, Type } from '@sinclair/typebox';
import { BACKDROP_STYLES } from '@/shared/art-urls';
import { recordOf } from '@/shared/records';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { FONT_IDS, ROLE_COLOURS } from '@/shared/theme/theme-choices';
import { NEUTRAL_TOKENS } from '@/shared/theme/tokens';
import { labelled } from './labelled';
import { stringOf } from './parts';

function colours<Name extends string>(descriptions: Record<Name, string>): Record<Name, TOptional<TString>> {
  const names = Object.keys(descriptions) as Name[];
  return recordOf(names, (name) => Type.Optional(stringOf('colour', descriptions[name])));
}

const MODE_COLOURS = colours({ ...NEUTRAL_TOKENS, ...ROLE_COLOURS });

function weight(use: string): ReturnType<typeof Type.Integer> {
  return Type.Integer({
    description: `The font weight of ${use}: 400 is regular, 700 bold.`,
    minimum: 100,
    maximum: 900,
  });
}

const FontFile = closedObject(
  {
    file: labelled(
      'Font file',
      stringOf('font', 'A font in assets/.', {
        pattern: '^(?![a-z-]+$)',
        patternErrorMessage: 'A list takes files in assets/. Give a built-in font on its own.',
      }),
      { help: '' },
    ),
    weight: Type.Optional(weight('this file, if it says the wrong one')),
    style: Type.Optional(
      oneOf(['normal', 'italic'], { description: 'Its style, if it says the wrong one.' }),
    ),
  },
  { 'x-shorthand': 'file' },
);

/** A built-in font's id or the address of one file, or else a file for each weight and style. */
export type FontChoice = string | Static<typeof FontFile>[];

function font(use: string): TOptional<TUnsafe<FontChoice>> {
  return Type.Optional(
    Type.Unsafe<FontChoice>({
      type: ['string', 'array'],
      'x-kind': 'font',
      items: FontFile,
      minItems: 1,
      maxItems: 18,
      description: `The typeface for ${use}: a built-in one, a file in assets/, or a list of files, one for each weight and style.`,
      examples: FONT_IDS,
    }),
  );
}

function radius(use: string): ReturnType<typeof Type.Integer> {
  return Type.Integer({
    description: `The corner radius of ${use}, in px.`,
    minimum: 0,
    maximum: 40,
    'x-pixels': true,
  });
}

export const CARD_STYLES = ['poster', 'card', 'framed', 'flat', 'plate'] as const;

export const NAVIGATIONS = ['top', 'side'] as const;

const SECTION_STYLES = ['icon', 'bar', 'rule'] as const;

export const ThemeFile = closedObject(
  {
    extends: labelled(
      'Base theme',
      Type.Optional(
        oneOf(['midnight', 'carnival', 'lacquer', 'pitch', 'folio'], { description: 'The base theme.' }),
      ),
    ),
    ...colours(ROLE_COLOURS),
    mode: labelled(
      'Light or dark',
      Type.Optional(
        oneOf(['system', 'light', 'dark'], { description: 'The mode a visitor sees until they switch it.' }),
      ),
      { labels: { system: 'As the device' } },
    ),
    lockMode: labelled(
      'Always use this mode',
      Type.Optional(
        Type.Boolean({
          description: 'Always shows "mode", which must be light or dark. Visitors get no switch.',
        }),
      ),
      { help: 'Visitors get no switch. The mode must be light or dark.' },
    ),
    navigation: labelled(
      'Main menu on a desktop',
      Type.Optional(
        oneOf(NAVIGATIONS, {
          description: 'Where a desktop has the main menu: in the header, or beside the page.',
        }),
      ),
      { help: '', labels: { top: 'In the header', side: 'Beside the page' } },
    ),
    bodyFont: labelled('Text font', font('text'), { help: '', item: 'font file' }),
    displayFont: labelled('Heading font', font('headings'), { help: '', item: 'font file' }),
    headingWeight: Type.Optional(weight('headings')),
    headingCapitals: labelled(
      'Headings in capitals',
      Type.Optional(Type.Boolean({ description: 'Sets headings in capitals.' })),
      { help: '' },
    ),
    buttonWeight: Type.Optional(weight('buttons')),
    buttonCapitals: labelled(
      'Buttons in capitals',
      Type.Optional(Type.Boolean({ description: "Sets buttons' labels in capitals." })),
      { help: '' },
    ),
    controlRadius: labelled('Corners of buttons and fields', Type.Optional(radius('buttons and fields')), {
      help: '',
      unit: 'px',
    }),
    cardRadius: labelled('Corners of cards and dialogs', Type.Optional(radius('cards and dialogs')), {
      help: '',
      unit: 'px',
    }),
    density: labelled(
      'Spacing',
      Type.Optional(
        oneOf(['dense', 'compact', 'regular', 'roomy', 'airy'], {
          description: 'The space between tiles and sections.',
        }),
      ),
    ),
    cardStyle: labelled(
      'Game tiles',
      Type.Optional(oneOf(CARD_STYLES, { description: 'How game tiles are drawn.' })),
      { help: '' },
    ),
    tileRatio: labelled(
      'Shape of game pictures',
      Type.Optional(
        stringOf(
          'ratio',
          'The width and height of the games\' pictures, such as "4:3", so that tiles show them whole.',
        ),
      ),
      { help: 'Width to height, such as 4:3, so that tiles show them whole.' },
    ),
    sectionStyle: labelled(
      'Section headings',
      Type.Optional(
        oneOf(SECTION_STYLES, {
          description: "A section's heading: with an icon, in a bar, or under a rule.",
        }),
      ),
      { help: '', labels: { icon: 'With an icon', bar: 'In a bar', rule: 'Under a rule' } },
    ),
    backdrop: labelled(
      'Scenery',
      Type.Optional(oneOf(BACKDROP_STYLES, { description: 'The scenery behind generated banners.' })),
    ),
    artColours: labelled(
      'Colours of generated art',
      Type.Optional(oneOf(['vivid', 'muted'], { description: 'The colours of generated tiles and motifs.' })),
      { help: '' },
    ),
    light: labelled(
      'Light mode',
      Type.Optional(closedObject(MODE_COLOURS, { description: 'Colours for light mode alone.' })),
    ),
    dark: labelled(
      'Dark mode',
      Type.Optional(closedObject(MODE_COLOURS, { description: 'Colours for dark mode alone.' })),
    ),
  },
  { description: 'How the brand looks.' },
);

export type ThemeFile = Static<typeof ThemeFile>;
