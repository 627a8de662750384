import { DEFINITIONS } from '@/server/app/definitions';
import { valuesInFiles } from '@/shared/definitions/file-values';
import { hasTextIn } from '@/shared/tenant/localised-text';
import type { TenantFiles } from '@/shared/tenant/schemas/files';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';

/** The files with a text, such as a banner's, that is given in some languages and not in this one. */
export function filesLacking(files: TenantFiles, language: string): string[] {
  const lacking = valuesInFiles(files, DEFINITIONS).filter(
    ({ schema, value }) =>
      schema['x-localised'] && isPlainObject(value) && !hasTextIn(value as Record<string, string>, language),
  );
  return [...new Set(lacking.map(({ file }) => file))];
}
