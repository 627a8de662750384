import { extname } from 'node:path';
import { type TSchema, Type } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { Refusal } from '@/server/platform/http/refusal';
import { isAsset } from '@/server/tenants/compile/reading/read-assets';
import { isTenantFile } from '@/server/tenants/compile/reading/sort-files';
import { siteNameOf, siteSchemasOf } from '@/server/tenants/published/read-site-files';
import { AssetStore } from '@/server/tenants/sources/asset-store';
import { isClutter } from '@/server/tenants/sources/folder';
import { FLAGS_FILE, schemaOf, type SiteFiles, STYLES_FILE } from '@/shared/site/site-files';
import { quote } from '@/shared/tenant/findings';
import type { LiveSite } from './live-site';
import type { Studio } from './studio';

const MAX_DEPTH = 40;
/** What file systems allow in a name, so that `marquee pull` can write it. */
const MAX_NAME_BYTES = 255;

const FlagTree = Type.Array(
  Type.Recursive((place) =>
    Type.Object({ modId: Type.String(), childrenNodes: Type.Optional(Type.Array(place)) }),
  ),
);

/** The files that are not compiled as they are given. Compiling checks the others. */
const SHAPES = new Map<string, TSchema>([
  [
    FLAGS_FILE,
    Type.Partial(Type.Object({ enabled: Type.Record(Type.String(), Type.Boolean()), tree: FlagTree })),
  ],
  [STYLES_FILE, Type.Partial(Type.Object({ inherited: Type.Array(Type.String()), own: Type.String() }))],
]);

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((each) => isDeeperThan(levels - 1, each));
}

function isAllowedName({ definitions }: Studio, file: string): boolean {
  return (
    schemaOf(siteSchemasOf(definitions), file) !== undefined &&
    isTenantFile(file, definitions) &&
    siteNameOf(file) === file &&
    file.split('/').every((name) => !isClutter(name) && Buffer.byteLength(name) <= MAX_NAME_BYTES)
  );
}

async function isOwnAsset(
  { db, brand }: Studio,
  live: LiveSite,
  file: string,
  key: unknown,
): Promise<boolean> {
  if (typeof key !== 'string' || extname(key) !== extname(file).toLowerCase()) return false;
  const isInSite = (files: SiteFiles): boolean =>
    Object.entries(files).some(([name, value]) => value === key && isAsset(name));
  return isInSite(live.files) || isInSite(live.folder.own) || new AssetStore(db).belongsTo(brand, key);
}

/** Refuses anything but site files, and any asset that is not the brand's own. `current` has been accepted before. */
export async function acceptFiles(
  studio: Studio,
  live: LiveSite,
  files: SiteFiles,
  current = live.files,
): Promise<void> {
  for (const [file, value] of Object.entries(files)) {
    if (!Object.hasOwn(live.files, file) && !isAllowedName(studio, file))
      throw new Refusal(400, 'not_a_site_file', { 0: quote(file) });
    if (value === null || value === current[file]) continue;
    const shape = SHAPES.get(file);
    if (isDeeperThan(MAX_DEPTH, value) || (shape && !Value.Check(shape, value)))
      throw new Refusal(400, 'site_file_malformed', { 0: quote(file) });
    if (isAsset(file) && !(await isOwnAsset(studio, live, file, value)))
      throw new Refusal(400, 'asset_unknown', { 0: quote(file) });
  }
}
