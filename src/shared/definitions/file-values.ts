import { isPageFile } from '../pages/page-path';
import type { TenantFileName, TenantFiles } from '../tenant/schemas/files';
import { type PlacedValue, type SchemaNode, valuesIn } from '../tenant/schemas/schema-node';
import type { Definitions } from './assemble';

/** The schema of a settings file or a page. */
function schemaOfFile(file: TenantFileName, definitions: Definitions): SchemaNode {
  return isPageFile(file) ? definitions.page : definitions.files[file];
}

export type FileValue = PlacedValue & { file: TenantFileName };

/** Every value in a tenant's settings, pages and content, each with its file, path and schema. */
export function valuesInFiles(files: TenantFiles, definitions: Definitions): FileValue[] {
  return (Object.keys(files) as TenantFileName[]).flatMap((file) =>
    valuesIn(schemaOfFile(file, definitions), files[file]).map(({ path, schema, value }) => ({
      file,
      path,
      schema,
      value,
    })),
  );
}
