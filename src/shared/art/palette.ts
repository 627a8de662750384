import { clampChroma, formatHex } from 'culori';

/** One substance from its highlight to its deepest shadow. */
export interface Material {
  shine: string;
  light: string;
  base: string;
  dark: string;
  deep: string;
}

function material(shine: string, light: string, base: string, dark: string, deep: string): Material {
  return { shine, light, base, dark, deep };
}

export const WHITE = '#fff';
export const GOLD = material('#fffbe0', '#ffe372', '#f9b626', '#bd690a', '#5e2a04');
export const RUBY = material('#ffd5d0', '#ff6660', '#e5152f', '#960a26', '#480416');
export const AMBER = material('#fff2c4', '#ffbe45', '#ff7d14', '#cc3d08', '#631604');
export const EMERALD = material('#e0ffd9', '#74ee7c', '#14b452', '#066e3c', '#033322');
export const AQUA = material('#e4fffd', '#74f3ee', '#10bcd4', '#08709a', '#05324f');
export const SAPPHIRE = material('#dcf0ff', '#66b8ff', '#1f6cf0', '#1636a6', '#0b1654');
const AMETHYST = material('#f5e2ff', '#c88aff', '#9038ee', '#5718a8', '#280a56');
export const ROSE = material('#fff0f7', '#ff9ccb', '#f53d96', '#ad1264', '#560734');
export const PEARL = material('#fff', '#fff', '#eef0f9', '#aab1d0', '#4d5278');
export const ONYX = material('#aab2d6', '#565c7e', '#262940', '#131423', '#06060e');

const JEWELS: readonly (readonly [hue: number, material: Material])[] = [
  [25, RUBY],
  [150, EMERALD],
  [210, AQUA],
  [260, SAPPHIRE],
  [302, AMETHYST],
  [355, ROSE],
];

function hueDistance(first: number, second: number): number {
  return Math.abs(((first - second + 540) % 360) - 180);
}

/** The jewel colours that stand out against a scene of this hue. */
export function jewelsAgainst(hue: number): Material[] {
  return JEWELS.filter(([own]) => hueDistance(own, hue) > 45).map(([, jewel]) => jewel);
}

export function hex(lightness: number, chroma: number, hue: number): string {
  return formatHex(clampChroma({ mode: 'oklch', l: lightness, c: chroma, h: hue }, 'oklch'));
}

/** Dark yellow is olive mud, so yellows lean to red (and limes to green) as they darken. */
export function tone(hue: number, lightness: number, chroma: number): string {
  const wrapped = ((hue % 360) + 360) % 360;
  const darkness = Math.min(1, Math.max(0, (0.95 - lightness) / 0.5));
  if (wrapped < 40 || wrapped > 148) return hex(lightness, chroma, wrapped);
  const anchor = wrapped < 112 ? 38 : 148;
  return hex(lightness, chroma, wrapped + (anchor - wrapped) * darkness * 0.85);
}

/** The light and shade of a scene. `drift` bends the highlights to a neighbouring hue. */
export function atmosphere(hue: number, drift = 0): Material {
  const warm = hue > 45 && hue < 112;
  const lift = warm ? 0.1 : 0;
  const bend = warm ? 0 : drift;
  return material(
    tone(hue + bend, 0.93, 0.1),
    tone(hue + bend, 0.76 + lift, 0.19),
    tone(hue, 0.55 + lift, 0.23),
    tone(hue - bend / 2, 0.34, 0.16),
    tone(hue - bend / 2, 0.19, 0.08),
  );
}
