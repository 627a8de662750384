import type { Scene } from './art/scene';

export type SceneDrawing = 'tile' | 'backdrop' | 'cluster' | 'symbol';

/** The address says all there is to draw, so generated art needs no storage and no look-up. */
export function artUrl(drawing: SceneDrawing, { motif, hue, seed }: Scene): string {
  return `/art/${drawing}/${motif}-${hue}-${seed}.svg`;
}

export function vendorMarkUrl(vendorCode: string): string {
  return `/art/vendor/${encodeURIComponent(vendorCode)}.svg`;
}

export function downloadQrUrl(resource: string, revision: string): string {
  return `/brand/qr/${revision}/${resource}.svg`;
}

/** In the order that `drawBackdrop` picks them by seed. */
export const BACKDROP_STYLES = ['aurora', 'tropical', 'clouds', 'spotlights'] as const;

export type BackdropStyle = (typeof BACKDROP_STYLES)[number];

/** A seed that draws this style. Each `variation` arranges it differently. */
export function backdropSeed(style: BackdropStyle, variation = 0): number {
  return variation * BACKDROP_STYLES.length + BACKDROP_STYLES.indexOf(style);
}
