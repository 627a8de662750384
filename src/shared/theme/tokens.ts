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

/** The colours that a theme may set once, or for each mode. One that is left out follows from the others. */
export const ROLE_COLOURS = {
  brand: "The brand's colour. The palette follows from it.",
  accent: 'A second colour, for badges and highlights.',
  header: "The background of the header, the side navigation and the phone's bar.",
  headerText: 'The text on the header.',
  footer: 'The background of the footer.',
  footerText: 'The text on the footer.',
  button: 'Main buttons. Defaults to the brand colour.',
  buttonText: "Main buttons' labels.",
  link: 'Links and the current menu entry. Defaults to the brand colour.',
  success: 'Wins, and what went well.',
  warning: 'What needs care.',
  danger: 'Errors, and counts of what is waiting.',
  info: 'Neutral notes.',
} as const;

export type RoleColour = keyof typeof ROLE_COLOURS;

export type RoleColours = Partial<Record<RoleColour, string>>;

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

/** The bands that a block can stand on, besides a colour of its own. */
export const NAMED_BACKGROUNDS = ['surface', 'raised', 'soft', 'brand', 'accent', 'dark'] as const;

export const MODES = ['light', 'dark'] as const;

export type Mode = (typeof MODES)[number];

export function colourVariable(token: ColourToken): string {
  return `--color-${token.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export const FONT_FAMILIES = {
  inter: 'Inter Variable',
  sora: 'Sora Variable',
  nunito: 'Nunito Variable',
  baloo: 'Baloo 2 Variable',
  lexend: 'Lexend Variable',
  playfair: 'Playfair Display Variable',
  oswald: 'Oswald Variable',
  'roboto-condensed': 'Roboto Condensed Variable',
  newsreader: 'Newsreader Variable',
  'source-sans': 'Source Sans 3 Variable',
} as const;

/** A typeface's name without what tools spell differently. */
export function familyKey(name: string): string {
  return name.toLowerCase().replace(/ variable$|[^\p{L}\d]/gu, '');
}

export type FontId = keyof typeof FONT_FAMILIES;

export const FONT_IDS = Object.keys(FONT_FAMILIES) as FontId[];

export function isFontId(name: unknown): name is FontId {
  return typeof name === 'string' && Object.hasOwn(FONT_FAMILIES, name);
}
