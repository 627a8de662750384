/** The colours that a base theme gives and a brand may override, per mode. */
export const NEUTRAL_TOKENS = {
  canvas: 'The page behind everything.',
  surface: 'Cards and dialogs.',
  raised: 'Chips, fields and hovered rows.',
  line: 'Borders and dividers.',
  text: 'Body text and headings.',
  muted: 'Secondary text.',
} as const;

export type NeutralToken = keyof typeof NEUTRAL_TOKENS;

export const COLOUR_TOKENS = [
  ...(Object.keys(NEUTRAL_TOKENS) as NeutralToken[]),
  'brand',
  'brandHover',
  'onBrand',
  'brandText',
  'brandSoft',
  'accent',
  'onAccent',
  'button',
  'buttonHover',
  'onButton',
  'danger',
  'success',
  'warning',
  'info',
  'deep',
  'onDeep',
  'shadow',
] as const;

export type ColourToken = (typeof COLOUR_TOKENS)[number];

export type Palette = Record<ColourToken, string>;

/** The areas that can have a background of their own. Each then has a whole palette, so that anything can stand in it. */
export const SCHEMES = ['header', 'footer'] as const;

export type Scheme = (typeof SCHEMES)[number];

export const MODES = ['light', 'dark'] as const;

export type Mode = (typeof MODES)[number];

export function colourVariable(token: ColourToken): string {
  return `--color-${token.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}
