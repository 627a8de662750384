import type { Definitions } from '@/shared/definitions/assemble';
import type { Findings } from '@/shared/tenant/findings';
import type { TableFile, TableRows, TenantFileName } from '@/shared/tenant/schemas/files';
import { CUSTOM_PROFILE } from '@/shared/tenant/schemas/jurisdiction';
import { isPlainObject, type SchemaNode } from '@/shared/tenant/schemas/schema-node';
import type { TenantFile } from '@/shared/tenant/schemas/tenant';
import type { TenantSource } from '../tenant';
import type { BrandFiles, Layer } from './layer';
import { readAssets } from './reading/read-assets';
import { readJsonFile } from './reading/read-json-file';
import { readLocales } from './reading/read-locales';
import { readSettings } from './reading/read-settings';
import { readTable, tableFileNames } from './reading/read-table';
import { sortFiles } from './reading/sort-files';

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

export async function readLayers(
  [layer]: readonly [Layer],
  definitions: Definitions,
  findings: Findings,
): Promise<ReadFiles> {
  const pick = (names: readonly string[]): Layer['files'] =>
    new Map(
      names.flatMap((name) => {
        const content = layer.files.get(name);
        return content ? [[name, content] as const] : [];
      }),
    );
  const contents = sortFiles(layer, definitions, findings);
  const brandFiles: BrandFiles = new Map();
  const assets = await readAssets(pick(contents.assets), findings, brandFiles);
  const source: TenantSource = {
    files: {},
    wording: readLocales(pick(contents.locales), findings),
    assets: Object.fromEntries(assets),
  };
  const read: ReadFiles = { source, identity: {}, tables: {}, brandFiles, claims: [] };
  for (const [name, table] of Object.entries(definitions.tables)) {
    const { key, rows } =
      readTable(
        table as TableFile<Record<string, unknown>>,
        pick(tableFileNames(name)),
        assets,
        findings,
        brandFiles,
      ) ?? {};
    Object.assign(source, { [`${name}Key`]: key });
    Object.assign(read.tables, { [name]: rows });
  }
  for (const [file, content] of pick(contents.settings)) {
    const input = readJsonFile(file, content, findings);
    if (input === undefined) continue;
    const schema = definitions.files[file as TenantFileName];
    const { value, invalidKeys } = readSettings(file, schema, input, assets, findings);
    // So that one run reports as much as it can, the rules get a file's valid keys, unless it lacks one that it must have.
    const validPart =
      isPlainObject(value) &&
      Object.fromEntries(Object.entries(value).filter(([key]) => !invalidKeys.has(key)));
    if (invalidKeys.size === 0) Object.assign(source.files, { [file]: value });
    else if (validPart && !(schema as SchemaNode).required?.some((key) => invalidKeys.has(key)))
      Object.assign(source.files, { [file]: validPart });
    if (file === 'tenant.json')
      Object.assign(read, { identity: validPart || {}, claims: claimsOf(value, findings) });
  }
  if (read.identity.jurisdiction === CUSTOM_PROFILE && !contents.settings.includes('jurisdiction.json'))
    findings.error(
      'tenant.json',
      ['jurisdiction'],
      'jurisdiction: "custom" needs a jurisdiction.json in this folder.',
    );
  return read;
}
