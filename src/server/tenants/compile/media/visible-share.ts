import { differenceEuclidean, type Rgb, wcagContrast } from 'culori';
import { LRUCache } from 'lru-cache';
import { hashOf } from './inspect-asset';
import { openPicture } from './open-picture';

/** Lettering on a plate of the background's colour is little more than this. */
export const MIN_VISIBLE_SHARE = 0.05;

const SAMPLE_SIDE = 96;

const hueDistance = differenceEuclidean('oklab', [0, 1, 1, 0]);

/** Far less than text needs: this asks only whether anything is seen. Yellow on white is, by its hue. */
function standsOut(colour: Rgb, background: string): boolean {
  return wcagContrast(colour, background) >= 1.5 || hueDistance(colour, background) >= 0.15;
}

async function measure(bytes: Buffer, background: string): Promise<number> {
  const pixels = await (
    await openPicture(bytes)
  )
    .resize(SAMPLE_SIDE, SAMPLE_SIDE, { fit: 'fill', kernel: 'nearest' })
    .ensureAlpha()
    .raw()
    .toBuffer();
  let [ink, visible] = [0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    const [r = 0, g = 0, b = 0, alpha = 0] = Array.from(pixels.subarray(at, at + 4), (value) => value / 255);
    ink += alpha;
    if (alpha > 0 && standsOut({ mode: 'rgb', r, g, b }, background)) visible += alpha;
  }
  return ink ? visible / ink : 1;
}

const shares = new LRUCache<string, Promise<number>>({ max: 50_000 });

/** How much of what a picture draws can be told from a background, from 0 to 1. */
export function visibleShare(bytes: Buffer, background: string): Promise<number> {
  const key = `${hashOf(bytes)} ${background}`;
  // A browser may draw an SVG that cannot be drawn here.
  const share = shares.get(key) ?? measure(bytes, background).catch(() => 1);
  shares.set(key, share);
  return share;
}
