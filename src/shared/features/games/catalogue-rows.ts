import type { MeasuredPictures } from '@/shared/pictures/shown-picture';
import { seedOf } from '@/shared/seeded-random';
import { CATEGORIES } from './categories';
import type { Game } from './endpoints/lobby';
import type { CatalogueRow } from './schemas';
import { tileArt } from './tile-art';

const DEFAULT_HOT_COUNT = 24;

/** A file's or an aggregator's list as games. Where none is marked hot, the first ones are. */
export function gamesOf(rows: readonly CatalogueRow[], pictures?: MeasuredPictures): Game[] {
  const marksHot = rows.some(({ hot }) => hot);
  const vendorNames = new Map(
    rows.flatMap(({ vassalage, vendorName }) => (vendorName ? [[vassalage, vendorName]] : [])),
  );
  return rows.map(({ gameCode, name, vassalage, gameType, subType, image, ...row }, index) => {
    const seed = seedOf(gameCode);
    return {
      gameCode,
      name,
      vassalage,
      vendorName: vendorNames.get(vassalage) ?? vassalage,
      gameType,
      subType,
      ...(image
        ? { imageUrl: image, imageColour: pictures?.[image]?.colour }
        : tileArt({ motif: CATEGORIES[gameType].motif, hue: seed % 360, seed: seed % 9973 })),
      hot: marksHot ? (row.hot ?? false) : index < DEFAULT_HOT_COUNT,
      isNew: row.new ?? false,
      demo: row.demo ?? true,
      tags: row.tags,
    };
  });
}
