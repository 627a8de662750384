import { basename } from 'node:path';
import type { Definitions } from '@/shared/definitions/assemble';
import {
  FLAGS_FILE,
  isSiteFile,
  type SiteFiles,
  type SiteSchemas,
  STYLES_FILE,
} from '@/shared/site/site-files';
import { Findings, isError, type Problem } from '@/shared/tenant/findings';
import type { SchemaNode } from '@/shared/tenant/schemas/schema-node';
import type { FlagNode } from '@/shared/tenant/schemas/whitelabel';
import { parseRegisteredLanguage } from '../compile/language-registry';
import { bytesOf, type Layer, ownerOf } from '../compile/layer';
import { dropFiles } from '../compile/merge/drop-files';
import { mergeSettings } from '../compile/merge/merge-settings';
import { mergeWording } from '../compile/merge/merge-wording';
import { decodeText } from '../compile/reading/decode-text';
import { normalise } from '../compile/reading/normalise';
import { assetKeyFor, assetNameOf, isAsset } from '../compile/reading/read-assets';
import { reportUnreadable } from '../compile/reading/read-json-file';
import type { MergedFile } from '../compile/reading/read-once';
import { readSettings } from '../compile/reading/read-settings';
import { isTenantFile, pictureRoleOf, type SortedLayer, sortFiles } from '../compile/reading/sort-files';
import { siteFlagsOf } from './flag-nodes';

export function siteSchemasOf({ files, page }: Definitions): SiteSchemas {
  const fixed = Object.entries(files).filter(([file]) => isSiteFile(file) && file !== FLAGS_FILE);
  return { files: Object.fromEntries(fixed), page };
}

/** The name in `SiteFiles` of a layer's file, which may spell a language or an accent otherwise. */
export function siteNameOf(file: string): string {
  if (isAsset(file)) return `assets/${assetNameOf(file)}`;
  const language = file.startsWith('locales/') && parseRegisteredLanguage(basename(file).slice(0, -5));
  return language ? `locales/${language}.json` : file;
}

/** Leaves each asset's name in place of its address. */
export class AssetNames extends Map<string, string> {
  override get(name: string): string {
    return name;
  }
}

type Entry = [file: string, value: unknown];

/** By the `reused` of a merged file. The same object each time also makes two sites quick to compare. */
const normalValues = new WeakMap<object, unknown>();

function normalValueOf(schema: SchemaNode, { value, reused }: MergedFile): unknown {
  const normal =
    (reused && normalValues.get(reused)) ?? normalise(schema, value, new AssetNames(), () => undefined);
  if (reused) normalValues.set(reused, normal);
  return normal;
}

function settingsIn(layers: SortedLayer[], definitions: Definitions, findings: Findings): Entry[] {
  const schemas: Record<string, SchemaNode> = definitions.files;
  return [...new Set(layers.flatMap(({ settings }) => [...settings.keys()]))].flatMap((file): Entry[] => {
    const schema = schemas[file] ?? definitions.page;
    const { value, reused } = mergeSettings(file, schema, layers, findings) ?? {};
    if (value === undefined) return [];
    if (file !== FLAGS_FILE) return [[file, normalValueOf(schema, { value, reused })]];
    const flags = readSettings(file, schema, value, new Map(), findings);
    return flags.invalidKeys.size > 0 ? [] : [[file, siteFlagsOf(flags.value as FlagNode[])]];
  });
}

/** Each file's content, or nothing once it has been reported as unreadable. */
function contentsOf<T>(
  { findings }: SortedLayer,
  files: Layer['files'],
  read: (bytes: Buffer, file: string) => T,
): [file: string, value: T][] {
  return [...files].flatMap(([file, content]): [string, T][] => {
    try {
      return [[siteNameOf(file), read(bytesOf(content), file)]];
    } catch (error) {
      reportUnreadable(findings, file, error);
      return [];
    }
  });
}

/** As in the merge, a logo takes the place of an earlier layer's whatever their extensions. */
function assetsIn(layers: SortedLayer[]): Entry[] {
  return layers.reduce<Entry[]>((earlier, layer) => {
    const roles = new Set([...layer.assets.keys()].flatMap((file) => pictureRoleOf(file) ?? []));
    const kept = earlier.filter(([file]) => !roles.has(pictureRoleOf(file) ?? ''));
    return [...kept, ...contentsOf(layer, layer.assets, assetKeyFor)];
  }, []);
}

function stylesIn(layers: SortedLayer[], site: string): Entry[] {
  const [inherited, own]: [string[], string[]] = [[], []];
  for (const layer of layers)
    for (const [, css] of contentsOf(layer, layer.styles, decodeText))
      if (css.trim()) (ownerOf(layer.findings.layer) === site ? own : inherited).push(css);
  const styles = {
    ...(inherited.length > 0 && { inherited }),
    ...(own.length > 0 && { own: own.join('\n') }),
  };
  return Object.keys(styles).length > 0 ? [[STYLES_FILE, styles]] : [];
}

export interface ReadSiteFiles {
  files: SiteFiles;
  /** Why a file could not be read or merged. A value that breaks its schema is no such error, and stays as written. */
  errors: Problem[];
}

/** The site files of a brand or a family, from its layers. `wanted` picks some of them, by their name in the result. */
export function readSiteFiles(
  site: string,
  layers: readonly Layer[],
  definitions: Definitions,
  wanted: (file: string) => boolean = () => true,
): ReadSiteFiles {
  const findings = new Findings(site);
  const isRead = (file: string): boolean =>
    isSiteFile(file) && wanted(siteNameOf(file)) && isTenantFile(file, definitions);
  // With an empty layer first, a lone folder is merged as it will be once it has published changes.
  const empty: Layer = { name: site, files: new Map() };
  const sorted = [empty, ...dropFiles(layers, findings)].map(({ name, files }) =>
    sortFiles(
      { name, files: new Map([...files].filter(([file]) => isRead(file))) },
      definitions,
      findings.forLayer(name),
    ),
  );
  const entries: Entry[] = [
    ...settingsIn(sorted, definitions, findings),
    ...Object.entries(mergeWording(sorted, findings)).map(([language, texts]): Entry => [
      `locales/${language}.json`,
      texts,
    ]),
    ...assetsIn(sorted),
    ...stylesIn(sorted, site),
  ];
  return { files: Object.fromEntries(entries), errors: findings.problems.filter(isError) };
}
