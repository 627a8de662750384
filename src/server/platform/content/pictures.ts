import { artUrl, backdropSeed } from '@/shared/art-urls';
import type { MotifName } from '@/shared/art/motif-names';
import { seededRandom } from '@/shared/seeded-random';
import type { Pictured } from '@/shared/tenant/schemas/content-parts';
import { toOklch } from '@/shared/theme/colour';
import type { Reader } from './reader';

const NEUTRAL_MOTIFS = ['gift', 'gem', 'crown', 'coins', 'star', 'chips'] as const;

/** `fallback` is the art for an entry that asks for none. */
export function pictureOf(
  { image, art }: Pictured,
  index: number,
  { tenant }: Reader,
  fallback?: { motif: MotifName; colour?: string },
): { url: string; artUrl?: string } {
  if (image && !art) return { url: image };
  const { motif = seededRandom(`${tenant.id} ${index}`).pick(NEUTRAL_MOTIFS), colour } =
    art ?? fallback ?? {};
  const scene = {
    motif,
    hue: hueOf(colour ?? tenant.theme.brand),
    seed: backdropSeed(art?.backdrop ?? tenant.theme.backdrop, index),
  };
  return { url: image ?? artUrl('backdrop', scene), artUrl: artUrl('cluster', scene) };
}

export function hueOf(colour: string): number {
  return Math.round(toOklch(colour).h) % 360;
}
