import { DEFINITIONS } from '@/server/app/definitions';
import { hasTextIn } from '@/shared/tenant/localised-text';
import type { TenantFileName, TenantFiles } from '@/shared/tenant/schemas/files';
import { isPlainObject, valuesIn } from '@/shared/tenant/schemas/schema-node';

/** The files with a text, such as a banner's, that is given in some languages and not in this one. */
export function filesLacking(files: TenantFiles, language: string): string[] {
  return (Object.keys(DEFINITIONS.files) as TenantFileName[]).filter((name) =>
    [...valuesIn(DEFINITIONS.files[name], files[name])].some(
      ({ schema, value }) =>
        schema['x-localised'] &&
        isPlainObject(value) &&
        !hasTextIn(value as Record<string, string>, language),
    ),
  );
}
