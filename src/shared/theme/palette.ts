import { AA_CONTRAST, fromOklch, lowestContrast, readableOn, toOklch } from './colour';
import type { RoleColours } from './theme-choices';
import type { ColourToken, NeutralToken, Palette } from './tokens';

const SURFACES = ['canvas', 'surface', 'raised', 'brandSoft'] as const;

/** Which text colour may stand on which background. Components use no other pairing. */
export const READABLE_PAIRS: readonly (readonly [text: ColourToken, backgrounds: readonly ColourToken[]])[] =
  [
    ['text', SURFACES],
    ['muted', SURFACES],
    ['brandText', SURFACES],
    ['danger', SURFACES],
    ['success', SURFACES],
    ['warning', SURFACES],
    ['info', SURFACES],
    ['onButton', ['button', 'buttonHover']],
    ['onBrand', ['brand', 'brandHover']],
    ['onAccent', ['accent']],
    ['onDeep', ['deep']],
  ];

/** Below this a filled button melts into the page. */
const FILL_CONTRAST = 1.35;

function labelOn(fill: string): string {
  if (lowestContrast('#ffffff', [fill]) >= AA_CONTRAST) return '#ffffff';
  const { c, h } = toOklch(fill);
  const ink = fromOklch(0.17, Math.min(c, 0.04), h);
  return lowestContrast(ink, [fill]) >= AA_CONTRAST ? ink : '#000000';
}

/** A filled control. Its colour stays exact unless it cannot be told from the page. */
function filled(
  colour: string,
  grounds: string[],
  text?: string,
): Record<'fill' | 'hover' | 'label', string> {
  const { c, h } = toOklch(colour);
  const fill = readableOn(colour, grounds, FILL_CONTRAST);
  const label = text ? readableOn(text, [fill]) : labelOn(fill);
  // Hovering moves away from the label's colour, so it can only add contrast.
  const { l } = toOklch(fill);
  const hover = fromOklch(l + (toOklch(label).l > l ? -0.05 : 0.05), c, h);
  return { fill, label, hover: lowestContrast(label, [hover]) >= AA_CONTRAST ? hover : fill };
}

export type Colours = RoleColours & Record<'brand' | 'accent' | NeutralToken, string>;

function softened(brand: string, raised: string): string {
  const { c, h } = toOklch(brand);
  return fromOklch(toOklch(raised).l, Math.min(c / 3, 0.06), h);
}

export function derivePalette(
  colours: Colours,
  brandSoft = softened(colours.brand, colours.raised),
): Palette {
  const { brand, accent, canvas, surface, raised, line } = colours;
  const { c, h } = toOklch(brand);
  const readable = (colour: string): string => readableOn(colour, [canvas, surface, raised, brandSoft]);
  const brandFill = filled(brand, [canvas, surface]);
  const button = filled(colours.button ?? brand, [canvas, surface], colours.buttonText);
  const danger = colours.danger ?? '#e5484d';
  const deep = fromOklch(0.2, Math.min(c / 2, 0.06), h);

  return {
    canvas,
    surface,
    raised,
    line,
    text: readable(colours.text),
    muted: readable(colours.muted),
    brand: brandFill.fill,
    brandHover: brandFill.hover,
    onBrand: brandFill.label,
    brandText: readable(colours.link ?? brand),
    brandSoft,
    accent,
    onAccent: labelOn(accent),
    button: button.fill,
    buttonHover: button.hover,
    onButton: button.label,
    danger: readable(danger),
    success: readable(colours.success ?? '#2fa866'),
    warning: readable(colours.warning ?? danger),
    info: readable(colours.info ?? colours.muted),
    deep,
    onDeep: '#ffffff',
    shadow: `${deep}38`,
  };
}

/** The palette of an area with a background of its own, which stays exact. Any colour has text that can be read on it. */
export function paletteOn(background: string, colours: Colours, wantedText?: string): Palette {
  const text = wantedText ? readableOn(wantedText, [background]) : labelOn(background);
  const { l, c, h } = toOklch(background);
  const towardsText = (share: number): string => fromOklch(l + (toOklch(text).l - l) * share, c, h);
  // On a middle tone the text has no contrast to spare, so chips and fields move away from it.
  const raised =
    [towardsText(0.08), towardsText(-0.12)].find((each) => lowestContrast(text, [each]) >= AA_CONTRAST) ??
    background;
  const muted = fromOklch(l + (toOklch(text).l - l) * 0.75, Math.min(c, 0.03), h);
  const neutrals = { canvas: background, surface: background, raised, line: towardsText(0.16), text, muted };
  // A button of the area's own colour would be lost in it. One without a hue needs more contrast to stand out.
  const fill = colours.button ?? colours.brand;
  const isLost = lowestContrast(fill, [background]) < (toOklch(fill).c < 0.04 ? 2.2 : FILL_CONTRAST);
  const button = isLost && { button: text, buttonText: background };
  return derivePalette({ ...colours, ...neutrals, ...button }, raised);
}

/** The text tokens that miss WCAG AA. Only a brand's own surface overrides can cause any. */
export function unreadableTokens(palette: Palette): ColourToken[] {
  return READABLE_PAIRS.filter(([text, backgrounds]) => {
    const colours = backgrounds.map((token) => palette[token]);
    return lowestContrast(palette[text], colours) < AA_CONTRAST;
  }).map(([text]) => text);
}
