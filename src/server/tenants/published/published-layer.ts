import { deepEqual } from 'fast-equals';
import { changedFiles } from '@/shared/site/changes';
import {
  FLAGS_FILE,
  schemaOf,
  type SiteFiles,
  type SiteFlags,
  type SiteSchemas,
  type SiteStyles,
  STYLES_FILE,
} from '@/shared/site/site-files';
import { slotOf } from '@/shared/site/slot';
import { Findings } from '@/shared/tenant/findings';
import { type Layer, publishedLayerOf } from '../compile/layer';
import { dropFiles } from '../compile/merge/drop-files';
import { isAsset } from '../compile/reading/read-assets';
import { pictureRoleOf } from '../compile/reading/sort-files';
import { flagNodesOf } from './flag-nodes';
import { flagsOverlay, overlayOf } from './overlay';
import { siteNameOf } from './read-site-files';

/** What a layer does to one file. */
interface FileEdit {
  /** Whose copies of it go: the site's own, or its families' too. */
  drops?: 'own' | 'all';
  /** The layer's copy, as text. */
  text?: string;
}

const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

function stylesEdit(was: SiteStyles = {}, { inherited, own }: SiteStyles = {}): FileEdit {
  if (deepEqual(was.inherited, inherited)) return { drops: 'own', text: own };
  return { drops: 'all', text: [...(inherited ?? []), own ?? ''].join('\n') };
}

function editOf(schemas: SiteSchemas, file: string, was: unknown, value: unknown): FileEdit {
  if (file === STYLES_FILE) return stylesEdit(was as SiteStyles | undefined, value as SiteStyles | undefined);
  if (value === undefined) return { drops: 'all' };
  const [overlay, whole] =
    file === FLAGS_FILE
      ? [was ? flagsOverlay(was, value as SiteFlags) : undefined, flagNodesOf(value as SiteFlags)]
      : [overlayOf(slotOf(schemaOf(schemas, file)), was, value), value];
  return overlay ? { text: asJson(overlay) } : { drops: 'all', text: asJson(whole) };
}

/**
 * A family's logo that another replaces stays, since its files may name it. With none in its place, those that the logo
 * hid go too.
 */
function isAssetDropped(file: string, edited: SiteFiles, after: SiteFiles, isOwn: boolean): boolean {
  const role = pictureRoleOf(file);
  if (!role) return edited[file] === null;
  const ofRole = Object.keys(edited).filter((each) => pictureRoleOf(each) === role);
  if (ofRole.length === 0 || Object.hasOwn(after, file)) return false;
  return isOwn || ofRole.every((each) => edited[each] === null);
}

/**
 * A site's layers, which end with its folder, changed so that they give `after` where they gave `before`: without the
 * files that must go, and with one more layer.
 */
export async function layersFor(
  schemas: SiteSchemas,
  layers: readonly Layer[],
  [before, after]: readonly [SiteFiles, SiteFiles],
  readAsset: (key: string) => Promise<Buffer>,
): Promise<Layer[]> {
  const site = layers.at(-1)?.name ?? '';
  const edited = changedFiles(before, after);
  const files = new Map<string, Buffer>();
  const drops = new Map<string, FileEdit['drops']>();
  for (const file of Object.keys(edited)) {
    const value = after[file];
    if (isAsset(file)) {
      if (typeof value === 'string') files.set(file, await readAsset(value));
      continue;
    }
    const edit = editOf(schemas, file, before[file], value);
    drops.set(file, edit.drops);
    if (edit.text !== undefined) files.set(file, Buffer.from(edit.text));
  }

  const isDropped = (file: string, layer: string): boolean =>
    isAsset(file)
      ? isAssetDropped(file, edited, after, layer === site)
      : drops.get(file) === 'all' || (drops.get(file) === 'own' && layer === site);
  // A file that a folder drops by itself stays, or that folder's "$unset" would find nothing.
  const inUse = dropFiles(layers, new Findings(site));
  const kept = layers.map(({ name, files: own }, index) => ({
    name,
    files: new Map(
      [...own].filter(([file]) => !inUse[index]?.files.has(file) || !isDropped(siteNameOf(file), name)),
    ),
  }));
  return [...kept, { name: publishedLayerOf(site), files }];
}
