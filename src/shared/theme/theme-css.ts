import { toOklch } from './colour';
import { type BrandFonts, fontCss } from './fonts';
import type { Theme } from './resolve-theme';
import { COLOUR_TOKENS, colourVariable, type Mode, MODES, type Palette } from './tokens';

const DENSITY = {
  dense: '--gap:clamp(6px,0.6vw,8px);--section:clamp(14px,1.6vw,22px);--rail-tiles:8;--banner-height:300px',
  compact: '--gap:clamp(8px,1vw,12px);--section:clamp(28px,3.4vw,44px)',
  regular: '--gap:clamp(10px,1.2vw,16px);--section:clamp(32px,4vw,56px)',
  roomy: '--gap:clamp(12px,1.5vw,20px);--section:clamp(36px,4.6vw,64px)',
  airy: '--gap:clamp(14px,2vw,28px);--section:clamp(44px,6.4vw,96px);--rail-tiles:6',
};

/** The variables that `Section` draws its heading with, without their prefix. */
const SECTION_HEADS: Record<Theme['sectionStyle'], string[]> = {
  icon: [],
  bar: [
    'fill:var(--color-surface)',
    'mark:4px solid var(--color-brand)',
    'inset:12px 8px',
    'gap:var(--gap)',
    'icon:none',
    'button:none',
    'size:1.0625rem',
    'spacing:0.03em',
  ],
  rule: [
    'rule:1px solid var(--color-text)',
    'above:14px',
    'gap:clamp(14px,2vw,26px)',
    'icon:none',
    'button:none',
    'size:clamp(1.6rem,1.2rem + 1.4vw,2.5rem)',
  ],
};

/** Only what Marquee draws as decoration: never a brand's or a vendor's picture, nor a game's symbols. */
const MUTED_ART = 'img:is([src*="/art/tile/"],[src*="/art/cluster/"]){filter:saturate(.42) sepia(.22)}';

/** With its channels too, from which `faded` makes a see-through colour in browsers that cannot mix colours. */
function colourCss(variable: string, hex: string): string {
  const channels = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  return `${variable}:${hex};${variable}-rgb:${channels.join(' ')}`;
}

function paletteCss(palette: Palette): string {
  return COLOUR_TOKENS.map((token) => colourCss(colourVariable(token), palette[token])).join(';');
}

/** Says which logo to show and how to draw scroll bars. A header may be dark in light mode. */
function groundCss(ground: Mode): string {
  const displays = MODES.map((mode) => `--on-${mode}:${mode === ground ? 'block' : 'none'}`);
  return `color-scheme:${ground};${displays.join(';')}`;
}

export function groundOf({ text, surface }: Palette): Mode {
  return toOklch(text).l > toOklch(surface).l ? 'dark' : 'light';
}

/** For an area with colours of its own. The browser's controls there, such as a date's picker, follow them too. */
export function areaCss(palette: Palette): string {
  return `${groundCss(groundOf(palette))};${paletteCss(palette)}`;
}

function shapeCss(theme: Theme): string {
  const letterCase = (capitals: boolean): string => (capitals ? 'uppercase' : 'none');
  return [
    `--radius-control:${theme.controlRadius}px;--radius-card:${theme.cardRadius}px`,
    DENSITY[theme.density],
    // For a button on a dark panel, in either mode.
    `--dark-button:${theme.dark.button};--dark-button-hover:${theme.dark.buttonHover};--dark-on-button:${theme.dark.onButton}`,
    `--heading-weight:${theme.headingWeight};--heading-case:${letterCase(theme.headingCapitals)}`,
    `--heavy-weight:${theme.headingWeight === 700 ? 800 : theme.headingWeight}`,
    `--button-weight:${theme.buttonWeight};--button-case:${letterCase(theme.buttonCapitals)}`,
  ].join(';');
}

/** The theme as CSS variables. `data-mode` on the root picks light or dark; without it the theme's default applies. */
export function themeCss(theme: Theme, fonts?: BrandFonts): string {
  const usual: Mode = theme.mode === 'dark' ? 'dark' : 'light';
  const modeCss = (mode: Mode): string => {
    const root =
      mode === usual
        ? `:root:not([data-mode=${usual === 'dark' ? 'light' : 'dark'}])`
        : `:root[data-mode=${mode}]`;
    const schemes = Object.entries(theme.schemes[mode]).map(
      ([scheme, palette]) => `${root} [data-scheme=${scheme}]{${areaCss(palette)}}`,
    );
    return `${root}{${groundCss(mode)};${paletteCss(theme[mode])}}${schemes.join('')}`;
  };
  return [
    fontCss('body', theme.bodyFont, fonts, 'var(--font-scripts),system-ui,sans-serif'),
    fontCss('display', theme.displayFont, fonts, 'var(--font-body)'),
    `:root{${shapeCss(theme)}}`,
    // These name colours, so they are worked out again where a block's background has its own.
    `:root,[data-background]{${SECTION_HEADS[theme.sectionStyle].map((each) => `--section-head-${each}`).join(';')}}`,
    ...MODES.map(modeCss),
    theme.artColours === 'muted' ? MUTED_ART : '',
    // Text inherits its colour from outside the area, where the token has another value.
    ':where([data-scheme]){color:var(--color-text)}',
  ].join('');
}
