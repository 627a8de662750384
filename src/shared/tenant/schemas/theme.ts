import { type Static, type TObject, type TOptional, type TString, Type } from '@sinclair/typebox';
import { BACKDROP_STYLES } from '@/shared/art-urls';
import { closedObject, oneOf, recordOf } from '@/shared/schema-parts';
import { FONT_IDS, NEUTRAL_TOKENS, type NeutralToken } from '@/shared/theme/tokens';
import { stringOf } from './parts';

function neutrals(mode: string): TOptional<TObject<Record<NeutralToken, TOptional<TString>>>> {
  const tokens = Object.keys(NEUTRAL_TOKENS) as NeutralToken[];
  return Type.Optional(
    closedObject(
      recordOf(tokens, (token) => Type.Optional(stringOf('colour', NEUTRAL_TOKENS[token]))),
      { description: `Token overrides for ${mode} mode.` },
    ),
  );
}

function font(use: string): TOptional<TString> {
  return Type.Optional(
    stringOf('font', `The typeface for ${use}: a built-in one, or a .woff2 file in assets/.`, {
      examples: FONT_IDS,
    }),
  );
}

function radius(use: string): ReturnType<typeof Type.Integer> {
  return Type.Integer({ description: `The corner radius of ${use}, in px.`, minimum: 0, maximum: 40 });
}

export const CARD_STYLES = ['poster', 'card', 'framed'] as const;

export const ThemeFile = closedObject(
  {
    extends: Type.Optional(oneOf(['midnight', 'carnival', 'lacquer'], { description: 'The base theme.' })),
    brand: Type.Optional(
      stringOf('colour', "The brand's colour, as any CSS colour. The palette follows from it."),
    ),
    accent: Type.Optional(stringOf('colour', 'A second colour, for badges and highlights.')),
    mode: Type.Optional(
      oneOf(['system', 'light', 'dark'], { description: 'The mode a visitor sees until they switch it.' }),
    ),
    bodyFont: font('text'),
    displayFont: font('headings'),
    controlRadius: Type.Optional(radius('buttons and fields')),
    cardRadius: Type.Optional(radius('cards and dialogs')),
    density: Type.Optional(
      oneOf(['compact', 'regular', 'roomy'], { description: 'The space between tiles and sections.' }),
    ),
    cardStyle: Type.Optional(oneOf(CARD_STYLES, { description: 'How game tiles are drawn.' })),
    backdrop: Type.Optional(oneOf(BACKDROP_STYLES, { description: 'The scenery behind generated banners.' })),
    light: neutrals('light'),
    dark: neutrals('dark'),
  },
  { description: 'How the brand looks.' },
);

export type ThemeFile = Static<typeof ThemeFile>;
