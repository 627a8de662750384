import type { ThemeFile } from '../tenant/schemas/theme';
import { lowestContrast } from './colour';
import { READABLE_PAIRS } from './palette';
import { type Theme, wantedColours } from './resolve-theme';
import { type ColourToken, type Mode, MODES, type Palette } from './tokens';

/** The colour that the site shows for each key that may have to give way to contrast. */
export function shownColours(theme: Theme, mode: Mode): Record<string, string | undefined> {
  const [palette, schemes] = [theme[mode], theme.schemes[mode]];
  const { text, muted, button, success, warning, danger, info } = palette;
  return {
    text,
    muted,
    button,
    success,
    warning,
    danger,
    info,
    link: palette.brandText,
    buttonText: palette.onButton,
    headerText: schemes.header?.text,
    footerText: schemes.footer?.text,
  };
}

/** Those that a visitor can see. */
export function modesOf(theme: Theme): readonly Mode[] {
  return theme.lockMode && theme.mode !== 'system' ? [theme.mode] : MODES;
}

export interface Contrast {
  name: string;
  text: string;
  /** Of those that the text can stand on, the one with the least contrast. */
  background: string;
  ratio: number;
  /** The colour that was asked for, if the site shows another. */
  wanted?: string;
}

export function contrastsOf(file: ThemeFile, theme: Theme, mode: Mode): Contrast[] {
  const [page, { header, footer }, asked] = [theme[mode], theme.schemes[mode], wantedColours(file, mode)];
  const pair = (name: string, token: ColourToken, wanted?: string, palette: Palette = page): Contrast => {
    const text = palette[token];
    const [background = palette.canvas] = READABLE_PAIRS.flatMap(([each, grounds]) =>
      each === token ? grounds.map((ground) => palette[ground]) : [],
    ).sort((a, b) => lowestContrast(text, [a]) - lowestContrast(text, [b]));
    const ratio = lowestContrast(text, [background]);
    return { name, text, background, ratio, wanted: wanted === text ? undefined : wanted };
  };
  return [
    pair('Text', 'text', asked.text),
    pair('Links', 'brandText', asked.link ?? asked.brand),
    pair('Buttons', 'onButton', asked.buttonText),
    pair('Badges', 'onAccent'),
    pair('Header', 'text', asked.headerText, header),
    pair('Footer', 'text', asked.footerText, footer),
    pair('Chosen filters', 'onBrand'),
    pair('Secondary text', 'muted', asked.muted),
    pair('Wins', 'success', asked.success),
    pair('Warnings', 'warning', asked.warning),
    pair('Errors', 'danger', asked.danger),
    pair('Notes', 'info', asked.info),
  ];
}
