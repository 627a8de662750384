import { drawBackdrop } from '@/shared/art/backdrop';
import { drawCluster } from '@/shared/art/cluster';
import { MOTIF_NAMES } from '@/shared/art/motif-names';
import { drawSymbol } from '@/shared/art/symbol';
import { drawTile } from '@/shared/art/tile';
import { drawVendorMark } from '@/shared/art/vendor-mark';

const SCENES = { tile: drawTile, backdrop: drawBackdrop, cluster: drawCluster, symbol: drawSymbol };

/** The SVG that an address from `art-urls` names. */
export function drawArt(path: string): string | undefined {
  const [, vendor] = /^\/art\/vendor\/(\w{1,40})\.svg$/.exec(path) ?? [];
  if (vendor) return drawVendorMark(vendor);
  const [, drawing, name, hue, seed] =
    /^\/art\/(tile|backdrop|cluster|symbol)\/([a-z]+)-(\d{1,3})-(\d{1,4})\.svg$/.exec(path) ?? [];
  const motif = MOTIF_NAMES.find((candidate) => candidate === name);
  return (
    motif && SCENES[drawing as keyof typeof SCENES]({ motif, hue: Number(hue) % 360, seed: Number(seed) })
  );
}
