import type { Scene } from './art/scene';

export type SceneDrawing = 'tile' | 'backdrop' | 'cluster' | 'symbol';

/** The address says all there is to draw, so generated art needs no storage and no look-up. */
export function artUrl(drawing: SceneDrawing, { motif, hue, seed }: Scene): string {
  return `/art/${drawing}/${motif}-${hue}-${seed}.svg`;
}

/** A motif as it is offered in a list of them. */
export function motifSampleUrl(motif: Scene['motif']): string {
  return artUrl('symbol', { motif, hue: 265, seed: 0 });
}

export function vendorMarkUrl(vendorCode: string): string {
  return `/art/vendor/${encodeURIComponent(vendorCode)}.svg`;
}

export function downloadQrUrl(resource: string, revision: string): string {
  return `/brand/qr/${revision}/${resource}.svg`;
}

/** Seeds below `FLAT_SEEDS` take the lit styles in turn, and the others the flat ones, so neither order can change. */
const LIT_STYLES = ['aurora', 'tropical', 'clouds', 'spotlights'] as const;
const FLAT_STYLES = ['stadium', 'engraving'] as const;
const FLAT_SEEDS = 9000;

export const BACKDROP_STYLES = [...LIT_STYLES, ...FLAT_STYLES] as const;

export type BackdropStyle = (typeof BACKDROP_STYLES)[number];

/** A seed that draws this style. Each `variation` arranges it differently. */
export function backdropSeed(style: BackdropStyle, variation = 0): number {
  const index = BACKDROP_STYLES.indexOf(style);
  if (index < LIT_STYLES.length) return variation * LIT_STYLES.length + index;
  return FLAT_SEEDS + (variation % 100) * FLAT_STYLES.length + index - LIT_STYLES.length;
}

export function backdropStyleOf(seed: number): BackdropStyle {
  const styles = seed < FLAT_SEEDS ? LIT_STYLES : FLAT_STYLES;
  return styles[seed % styles.length] ?? 'spotlights';
}
