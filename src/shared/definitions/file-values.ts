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

/** Returns a function that lists what `find` finds in each of a tenant's files alone, and remembers it for a frozen file. */
export function inEachFile<T, Context>(
  find: (alone: TenantFiles, context: Context, file: TenantFileName) => T[],
): (files: TenantFiles, context: Context) => T[] {
  const once = onceFrozen<T[]>();
  return (files, context) => {
    const all: T[] = [];
    for (const file of Object.keys(files) as TenantFileName[]) {
      const read = (): T[] => find({ [file]: files[file] } as TenantFiles, context, file);
      for (const each of once(files[file], read, file)) all.push(each);
    }
    return all;
  };
}

/** Every value in a tenant's settings, pages and content, each with its file, path and schema. */
export const valuesInFiles = inEachFile((files, definitions: Definitions, file): FileValue[] =>
  valuesIn(schemaOfFile(file, definitions), files[file]).map(({ path, schema, value }) => ({
    file,
    path,
    schema,
    value,
  })),
);

/** Every link in those values. */
export const linksInFiles = inEachFile((files, definitions: Definitions): WrittenLink[] => [
  ...linksIn(valuesInFiles(files, definitions)),
]);
