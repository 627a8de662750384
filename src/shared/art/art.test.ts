import { wcagContrast } from 'culori';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { BACKDROP_STYLES, backdropSeed } from '../art-urls';
import { drawBackdrop } from './backdrop';
import { drawBrandMark } from './brand-mark';
import { drawCluster } from './cluster';
import { MOTIF_NAMES } from './motif-names';
import type { Scene } from './scene';
import { drawShareCard } from './share-card';
import { drawTile } from './tile';
import { drawVendorMark } from './vendor-mark';

const HUES = [0, 30, 60, 90, 115, 145, 180, 210, 260, 300, 330];

/** The red, green, blue and alpha of each pixel that `where` accepts; x and y run from 0 to 1. */
async function pixels(svg: string, width: number, where: (x: number, y: number) => boolean) {
  const image = sharp(Buffer.from(svg)).resize(width).ensureAlpha().raw();
  const { data, info } = await image.toBuffer({ resolveWithObject: true });
  return Array.from({ length: width * info.height }, (_, index) => index)
    .filter((index) => where((index % width) / (width - 1), Math.floor(index / width) / (info.height - 1)))
    .map((index) => [...data.subarray(index * 4, index * 4 + 4)]);
}

function worstContrastWithWhite(colours: number[][]): number {
  return colours.reduce(
    (worst, [r, g, b]) =>
      Math.min(worst, wcagContrast('#fff', { mode: 'rgb', r: r / 255, g: g / 255, b: b / 255 })),
    21,
  );
}

function expectSelfContained(svg: string): void {
  expect(svg).toMatch(/^<svg xmlns="[^"]+" width="\d+" height="\d+" viewBox=/);
  expect(svg).not.toMatch(/<text|<script|<filter|<image|href="[^#]|NaN|undefined|\.\d{3}/);
  const missing = [...svg.matchAll(/(?:href="|url\()#(\w+)/g)].filter(
    ([, id]) => !svg.includes(`id="${id}"`),
  );
  expect(missing).toEqual([]);
}

describe.each(MOTIF_NAMES)('the %s motif', (motif) => {
  const scenes: Scene[] = HUES.map((hue, seed) => ({ motif, hue, seed }));
  const sample = scenes[MOTIF_NAMES.indexOf(motif) % scenes.length];

  it('stays small and self-contained', () => {
    for (const scene of scenes) {
      expectSelfContained(drawTile(scene));
      expectSelfContained(drawCluster(scene));
      expect(drawTile(scene).length).toBeLessThan(9500);
      expect(drawCluster(scene).length).toBeLessThan(18000);
    }
  });

  it('leaves the foot of its tile dark enough for a white title', async () => {
    const foot = await pixels(drawTile(sample), 75, (_, y) => y > 0.78);
    expect(worstContrastWithWhite(foot)).toBeGreaterThan(4.5);
  });

  it('is not cut off at the edge of its cluster', async () => {
    const edge = await pixels(drawCluster(sample), 160, (x, y) => x % 1 === 0 || y % 1 === 0);
    expect(Math.max(...edge.map(([, , , alpha]) => alpha))).toBeLessThan(8);
  });
});

describe.each([
  ['tile', (seed: number) => drawTile({ motif: 'gem', hue: 280, seed })],
  ['backdrop', (seed: number) => drawBackdrop({ motif: 'gem', hue: 280, seed })],
  ['cluster', (seed: number) => drawCluster({ motif: 'gem', hue: 280, seed })],
  ['share card', (seed: number) => drawShareCard({ motif: 'gem', hue: 280, seed })],
  ['brand mark', (seed: number) => drawBrandMark('#8b5cf6', `brand-${seed}`)],
  ['vendor mark', (seed: number) => drawVendorMark(`vendor-${seed}`)],
])('a %s', (_, draw) => {
  it('is the same for one seed and differs between seeds', () => {
    expect(draw(1)).toBe(draw(1));
    expect(new Set([0, 1, 2, 3].map(draw)).size).toBe(4);
  });

  it('renders on its own', async () => {
    expectSelfContained(draw(1));
    expect(await pixels(draw(1), 16, () => true)).not.toHaveLength(0);
  });
});

it.each(BACKDROP_STYLES)(
  'backdrop style %s is opaque and carries white text on its left',
  { timeout: 30_000 },
  async (style) => {
    const seed = backdropSeed(style);
    for (const hue of HUES) {
      const left = await pixels(drawBackdrop({ motif: 'gem', hue, seed }), 240, (x) => x <= 0.55);
      expect(left.every(([, , , alpha]) => alpha === 255)).toBe(true);
      expect(worstContrastWithWhite(left), `hue ${hue}`).toBeGreaterThan(4.5);
    }
  },
);

it.each(['#ffffff', '#000000', '#808080', '#FFE600'])('a brand mark is painted in %s', (colour) => {
  const mark = drawBrandMark(colour, 'brand');
  expectSelfContained(mark);
  expect(mark).toContain(colour);
});

it('a brand mark refuses a colour that is not hex', () => {
  expect(() => drawBrandMark('#fff"/>', 'brand')).toThrow(RangeError);
});
