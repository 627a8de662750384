import type { TenantSource } from '@/server/tenants/tenant';
import { BRAND_FILES_PATH } from '@/shared/pictures/picture-urls';
import { assetKindOf, isDesktopFont } from '@/shared/site/asset-kinds';
import type { Findings } from '@/shared/tenant/findings';
import { type BrandFonts, facesOf } from '@/shared/theme/fonts';
import type { BrandFiles } from '../layer';
import { inspectAsset } from '../media/inspect-asset';

const FONT_KEYS = ['bodyFont', 'displayFont'] as const;

/** A desktop font's licence seldom covers the web, so one that merely lies in assets/ is not published. */
export function dropUnusedDesktopFonts(source: TenantSource, store: BrandFiles): void {
  const uses = JSON.stringify([source.files['theme.json'], source.styleSheets]);
  const isUnused = (url: string): boolean => isDesktopFont(url) && !uses.includes(url);
  for (const url of Object.values(source.assets).filter(isUnused))
    store.delete(url.slice(BRAND_FILES_PATH.length));
  source.assets = Object.fromEntries(Object.entries(source.assets).filter(([, url]) => !isUnused(url)));
}

/** What the stored fonts say of themselves. */
export async function fontsIn(store: BrandFiles): Promise<BrandFonts> {
  const fonts: BrandFonts = {};
  for (const [key, bytes] of store) {
    const inspection =
      assetKindOf(key) === 'font' ? await inspectAsset('font', bytes).catch(() => undefined) : undefined;
    if (inspection?.font) fonts[BRAND_FILES_PATH + key] = inspection.font;
  }
  return fonts;
}

/** Converters often mark every weight of a family as regular, and then only one of the files is ever shown. */
export function checkFontFaces({ files, fonts }: TenantSource, findings: Findings): void {
  for (const key of FONT_KEYS) {
    const faces = facesOf(files['theme.json']?.[key], fonts).map(
      ({ weights, italic }) => `${[...new Set(weights)].join(' to ')}${italic ? ' italic' : ''}`,
    );
    for (const [index, face] of faces.entries()) {
      if (faces.indexOf(face) === index) continue;
      const advice = 'Say which it is: {"file": "…", "weight": 700, "style": "italic"}.';
      findings.warn(
        'theme.json',
        [key, index],
        `${key}[${index}]: an earlier file has the weight ${face} too. ${advice}`,
      );
    }
  }
}
