// Apart from tokens.ts, which is in every player's first script with whatever the Studio uses of it.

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

/** The bands that a block can stand on, besides a colour of its own. */
export const NAMED_BACKGROUNDS = ['surface', 'raised', 'soft', 'brand', 'accent', 'dark'] as const;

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
