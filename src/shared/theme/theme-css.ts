import type { Theme } from './resolve-theme';
import { COLOUR_TOKENS, colourVariable, FONT_FAMILIES, isFontId, type Mode } from './tokens';

const DENSITY = {
  compact: '--gap:clamp(8px,1vw,12px);--section:clamp(28px,3.4vw,44px)',
  regular: '--gap:clamp(10px,1.2vw,16px);--section:clamp(32px,4vw,56px)',
  roomy: '--gap:clamp(12px,1.5vw,20px);--section:clamp(36px,4.6vw,64px)',
};

/** A font is a built-in one's id, or the address of the brand's own file. */
function fontCss(role: 'body' | 'display', font: string, fallback: string): string {
  const family = isFontId(font) ? FONT_FAMILIES[font] : `Brand ${role}`;
  const face = `@font-face{font-family:'${family}';src:url("${font}");font-weight:100 900;font-display:swap}`;
  return `${isFontId(font) ? '' : face}:root{--font-${role}:'${family}',${fallback}}`;
}

/** With its channels too, from which `faded` makes a see-through colour in browsers that cannot mix colours. */
function colourCss(variable: string, hex: string): string {
  const channels = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  return `${variable}:${hex};${variable}-rgb:${channels.join(' ')}`;
}

/** The theme as CSS variables. `data-mode` on the root picks light or dark; without it the theme's default applies. */
export function themeCss(theme: Theme): string {
  const colours = (mode: Mode): string =>
    `color-scheme:${mode};${COLOUR_TOKENS.map((token) => colourCss(colourVariable(token), theme[mode][token])).join(';')}`;
  const [usual, other] = theme.mode === 'dark' ? (['dark', 'light'] as const) : (['light', 'dark'] as const);
  return [
    fontCss('body', theme.bodyFont, 'var(--font-scripts),system-ui,sans-serif'),
    fontCss('display', theme.displayFont, 'var(--font-body)'),
    `:root{--radius-control:${theme.controlRadius}px;--radius-card:${theme.cardRadius}px;${DENSITY[theme.density]};${colours(usual)}}`,
    `:root[data-mode=${other}]{${colours(other)}}`,
  ].join('');
}
