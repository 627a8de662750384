import { onceFrozen } from '../once-frozen';
import { isPageFile } from '../pages/page-files';
import type { TenantFileName, TenantFiles } from '../tenant/schemas/files';
import { type PlacedValue, type SchemaNode, valuesIn } from '../tenant/schemas/schema-node';
import type { Definitions } from './assemble';

/** The schema of a settings file or a page. */
function schemaOfFile(file: TenantFileName, definitions: Definitions): SchemaNode {
  return isPageFile(file) ? definitions.page : definitions.files[file];
}

export type FileValue = PlacedValue & { file: TenantFileName };

const valuesOnce = onceFrozen<FileValue[]>();

/** Every value in a tenant's settings, pages and content, each with its file, path and schema. */
export function valuesInFiles(files: TenantFiles, definitions: Definitions): FileValue[] {
  const all: FileValue[] = [];
  for (const file of Object.keys(files) as TenantFileName[]) {
    const root = schemaOfFile(file, definitions);
    const read = (): FileValue[] =>
      valuesIn(root, files[file]).map(({ path, schema, value }) => ({ file, path, schema, value }));
    const known = valuesOnce(files[file], read);
    // Two files with the same content may share a value.
    for (const value of known[0]?.file === file ? known : read()) all.push(value);
  }
  return all;
}
