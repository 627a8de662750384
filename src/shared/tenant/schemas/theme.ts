import { type Static, type TOptional, type TString, type TUnsafe, Type } from '@sinclair/typebox';
import { BACKDROP_STYLES } from '@/shared/art-urls';
import { closedObject, oneOf, recordOf } from '@/shared/schema-parts';
import { FONT_IDS, NEUTRAL_TOKENS, ROLE_COLOURS } from '@/shared/theme/tokens';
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
    file: stringOf('font', 'A font in assets/.', {
      pattern: '^(?![a-z-]+$)',
      patternErrorMessage: 'A list takes files in assets/. Give a built-in font on its own.',
    }),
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
    extends: Type.Optional(
      oneOf(['midnight', 'carnival', 'lacquer', 'pitch', 'folio'], { description: 'The base theme.' }),
    ),
    ...colours(ROLE_COLOURS),
    mode: Type.Optional(
      oneOf(['system', 'light', 'dark'], { description: 'The mode a visitor sees until they switch it.' }),
    ),
    lockMode: Type.Optional(
      Type.Boolean({
        description: 'Always shows "mode", which must be light or dark. Visitors get no switch.',
      }),
    ),
    navigation: Type.Optional(
      oneOf(NAVIGATIONS, {
        description: 'Where a desktop has the main menu: in the header, or beside the page.',
      }),
    ),
    bodyFont: font('text'),
    displayFont: font('headings'),
    headingWeight: Type.Optional(weight('headings')),
    headingCapitals: Type.Optional(Type.Boolean({ description: 'Sets headings in capitals.' })),
    buttonWeight: Type.Optional(weight('buttons')),
    buttonCapitals: Type.Optional(Type.Boolean({ description: "Sets buttons' labels in capitals." })),
    controlRadius: Type.Optional(radius('buttons and fields')),
    cardRadius: Type.Optional(radius('cards and dialogs')),
    density: Type.Optional(
      oneOf(['dense', 'compact', 'regular', 'roomy', 'airy'], {
        description: 'The space between tiles and sections.',
      }),
    ),
    cardStyle: Type.Optional(oneOf(CARD_STYLES, { description: 'How game tiles are drawn.' })),
    tileRatio: Type.Optional(
      stringOf(
        'ratio',
        'The width and height of the games\' pictures, such as "4:3", so that tiles show them whole.',
      ),
    ),
    sectionStyle: Type.Optional(
      oneOf(SECTION_STYLES, { description: "A section's heading: with an icon, in a bar, or under a rule." }),
    ),
    backdrop: Type.Optional(oneOf(BACKDROP_STYLES, { description: 'The scenery behind generated banners.' })),
    artColours: Type.Optional(
      oneOf(['vivid', 'muted'], { description: 'The colours of generated tiles and motifs.' }),
    ),
    light: Type.Optional(closedObject(MODE_COLOURS, { description: 'Colours for light mode alone.' })),
    dark: Type.Optional(closedObject(MODE_COLOURS, { description: 'Colours for dark mode alone.' })),
  },
  { description: 'How the brand looks.' },
);

export type ThemeFile = Static<typeof ThemeFile>;
