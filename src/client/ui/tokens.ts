import { COLOUR_TOKENS, type ColourToken, colourVariable, type Scheme } from '@/shared/theme/tokens';

export const color = Object.fromEntries(
  COLOUR_TOKENS.map((token) => [token, `var(${colourVariable(token)})`]),
) as Record<ColourToken, string>;

/**
 * Marks the header or the footer. Where the theme colours it, `canvas` and `surface` are that colour inside it, and every
 * other token is one that can be read there.
 */
export function scheme(name: Scheme): object {
  return { 'data-scheme': name };
}

export const font = {
  body: 'var(--font-body)',
  display: 'var(--font-display)',
  headingWeight: 'var(--heading-weight)',
  /** For the logo's name, banners and large figures. */
  heavyWeight: 'var(--heavy-weight)',
  headingCase: 'var(--heading-case)',
  buttonWeight: 'var(--button-weight)',
  buttonCase: 'var(--button-case)',
};

export const radius = { control: 'var(--radius-control)', card: 'var(--radius-card)', pill: '999px' };

export const space = {
  gap: 'var(--gap)',
  section: 'var(--section)',
  aboveFooter: 'calc(var(--section) * 1.4)',
  /** The least space between text and the screen's edge. */
  edge: 'clamp(14px, 3vw, 32px)',
  gutter: 'var(--gutter)',
  /** The height of the toast at the top of the screen, or zero. */
  toast: 'var(--toast-room)',
};

export const text = {
  tiny: '0.75rem',
  small: '0.875rem',
  body: '1rem',
  lead: '1.125rem',
  heading: 'clamp(1.2rem, 1rem + 0.8vw, 1.6rem)',
  title: 'clamp(1.6rem, 1.2rem + 1.8vw, 2.6rem)',
  hero: 'clamp(1.65rem, 0.9rem + 3vw, 3.5rem)',
};

export const shadow = {
  card: `0 6px 18px -8px ${color.shadow}`,
  floating: `0 20px 50px -12px ${color.shadow}`,
};

export const layer = { sideBar: 10, bars: 20, notice: 30, modal: 40, toast: 50 };

/** Styles are written for a phone; these add to them. */
export const from = { tablet: '@media (min-width: 640px)', desktop: '@media (min-width: 1024px)' };

export const TOUCH_TARGET = '44px';

/** A token at part strength, for scrims and glass. */
export function faded(token: string, percent: number): string {
  // eslint-disable-next-line no-restricted-syntax -- The channels are a token's.
  return `rgb(${token.replace(')', '-rgb)')} / ${percent}%)`;
}

/** A share of the height that a phone's toolbars leave, or of the whole screen where the browser cannot tell. */
export function screenHeight(percent: number): string {
  return `calc(${percent} * var(--dvh))`;
}
