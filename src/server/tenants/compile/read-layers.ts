import type { Definitions } from '@/shared/definitions/assemble';
import type { Findings } from '@/shared/tenant/findings';
import type { TableFile, TableRows } from '@/shared/tenant/schemas/files';
import { CUSTOM_PROFILE } from '@/shared/tenant/schemas/jurisdiction';
import { isPlainObject, type SchemaNode } from '@/shared/tenant/schemas/schema-node';
import type { TenantFile } from '@/shared/tenant/schemas/tenant';
import { holdsDesignTokens, IMPORT_ADVICE } from '@/shared/theme/design-tokens';
import type { TenantSource } from '../tenant';
import type { BrandFiles, Layer } from './layer';
import { mergeAssets } from './merge/merge-assets';
import { mergeSettings } from './merge/merge-settings';
import { mergeWording } from './merge/merge-wording';
import { readPages } from './read-pages';
import { picturesIn } from './reading/read-assets';
import { readLayerTable, readMergedFile } from './reading/read-once';
import { tableFileNames } from './reading/read-table';
import { type SortedLayer, sortFiles } from './reading/sort-files';
import type { AssetUrls } from './reading/value-readers';
import { checkFontFaces, dropUnusedDesktopFonts, fontsIn } from './theme/brand-fonts';
import { readThemeCss } from './theme/read-theme-css';

/** All that is valid in a tenant's files. */
export interface ReadFiles {
  source: TenantSource;
  /** The valid keys of tenant.json. `source` has the file only if all of them are. */
  identity: Partial<TenantFile>;
  tables: TableRows;
  brandFiles: BrandFiles;
  claims: DomainClaim[];
}

export interface DomainClaim {
  domain: string;
  line: number;
}

function claimsOf(identity: unknown, findings: Findings): DomainClaim[] {
  const domains: unknown[] =
    isPlainObject(identity) && Array.isArray(identity.domains) ? identity.domains : [];
  return domains.flatMap((domain, index) =>
    typeof domain === 'string' ? { domain, line: findings.lineOf('tenant.json', ['domains', index]) } : [],
  );
}

/** The last layer that has a table, in either format, gives all of it. */
function readTables(
  layers: readonly SortedLayer[],
  definitions: Definitions,
  assets: AssetUrls,
  findings: Findings,
  read: ReadFiles,
): void {
  for (const [name, table] of Object.entries(definitions.tables)) {
    const names = tableFileNames(name);
    const layer = layers.findLast(({ tables }) => names.some((file) => tables.has(file)));
    if (!layer) continue;
    const files = names.flatMap((file) => [...layer.tables].filter(([each]) => each === file));
    const [written = ''] = files[0] ?? [];
    for (const file of names) findings.setOrigins(file, (path) => layer.findings.originOf(written, path));
    const { key, rows } =
      readLayerTable(
        table as TableFile<Record<string, unknown>>,
        new Map(files),
        assets,
        layer.findings,
        read.brandFiles,
      ) ?? {};
    Object.assign(read.source, { [`${name}Key`]: key });
    Object.assign(read.tables, { [name]: rows });
  }
}

/** Reads each layer, merges them in order, and validates the result against the schemas. */
export async function readLayers(
  unsorted: readonly Layer[],
  definitions: Definitions,
  findings: Findings,
): Promise<ReadFiles> {
  const layers = unsorted.map((layer) => sortFiles(layer, definitions, findings.forLayer(layer.name)));
  if (
    !layers.some(({ settings, misnamed }) => settings.has('tenant.json') || misnamed.includes('tenant.json'))
  )
    findings.error('tenant.json', 1, 'The file is missing. Every brand needs one; "marquee new" writes it.');

  const brandFiles: BrandFiles = new Map();
  const assets = await mergeAssets(layers, findings, brandFiles);
  const styleSheets = readThemeCss(layers, assets, findings);
  const source: TenantSource = {
    files: {},
    wording: mergeWording(layers, findings),
    assets: Object.fromEntries(assets),
    ...(styleSheets.length > 0 && { styleSheets }),
    pictures: await picturesIn(brandFiles),
  };
  const read: ReadFiles = { source, identity: {}, tables: {}, brandFiles, claims: [] };
  readTables(layers, definitions, assets, findings, read);

  let hasOwnProfile = false;
  for (const [file, schema] of Object.entries<SchemaNode>(definitions.files)) {
    const merged = mergeSettings(file, schema, layers, findings);
    if (file === 'jurisdiction.json') hasOwnProfile = merged !== undefined;
    if (merged?.value === undefined) continue;
    if (file === 'theme.json' && holdsDesignTokens(merged.value)) {
      findings.error(file, [], `These are design tokens, and not a theme. ${IMPORT_ADVICE}`);
      continue;
    }
    const { value, invalidKeys } = readMergedFile(file, schema, merged, assets, findings);
    // So that one run reports as much as it can, the rules get a file's valid keys, unless it lacks one that it must have.
    const validPart =
      isPlainObject(value) &&
      Object.fromEntries(Object.entries(value).filter(([key]) => !invalidKeys.has(key)));
    if (invalidKeys.size === 0) Object.assign(source.files, { [file]: value });
    else if (validPart && !schema.required?.some((key) => invalidKeys.has(key)))
      Object.assign(source.files, { [file]: validPart });
    if (file === 'tenant.json')
      Object.assign(read, { identity: validPart || {}, claims: claimsOf(value, findings) });
  }
  Object.assign(source.files, readPages(layers, definitions, assets, findings));
  if (read.identity.jurisdiction === CUSTOM_PROFILE && !hasOwnProfile)
    findings.error(
      'tenant.json',
      ['jurisdiction'],
      'jurisdiction: "custom" needs a jurisdiction.json in this folder.',
    );
  dropUnusedDesktopFonts(source, brandFiles);
  source.fonts = await fontsIn(brandFiles);
  checkFontFaces(source, findings);
  return read;
}
