import { onceFrozen } from '../once-frozen';
import { linksIn } from '../pages/links';
import { isPageFile } from '../pages/page-files';
import type { WrittenLink } from '../pages/written-link';
import type { TenantFileName, TenantFiles } from '../tenant/schemas/files';
import { type PlacedValue, type SchemaNode, valuesIn } from '../tenant/schemas/schema-node';
import type { Definitions } from './assemble';

/** The schema of a settings file or a page. */
function schemaOfFile(file: TenantFileName, definitions: Definitions): SchemaNode {
  return isPageFile(file) ? definitions.page : definitions.files[file];
}

export type FileValue = PlacedValue & { file: TenantFileName };

/** Returns a function that lists what `find` finds in each of a tenant's files, and remembers it for a frozen file. */
function inEachFile<T>(
  find: (file: TenantFileName, files: TenantFiles, definitions: Definitions) => T[],
): (files: TenantFiles, definitions: Definitions) => T[] {
  const once = onceFrozen<T[]>();
  return (files, definitions) => {
    const all: T[] = [];
    for (const file of Object.keys(files) as TenantFileName[])
      for (const each of once(files[file], () => find(file, files, definitions), file)) all.push(each);
    return all;
  };
}

/** Every value in a tenant's settings, pages and content, each with its file, path and schema. */
export const valuesInFiles = inEachFile((file, files, definitions): FileValue[] =>
  valuesIn(schemaOfFile(file, definitions), files[file]).map(({ path, schema, value }) => ({
    file,
    path,
    schema,
    value,
  })),
);

/** Every link in those values. */
export const linksInFiles = inEachFile((file, files, definitions): WrittenLink[] => [
  ...linksIn(valuesInFiles({ [file]: files[file] } as TenantFiles, definitions)),
]);
