import { hasTextIn } from '../../../shared/tenant/localised-text';
import { TENANT_FILE_NAMES, TENANT_FILES, type TenantFiles } from '../../../shared/tenant/schemas/files';
import { isPlainObject, propertiesOf, type SchemaNode } from '../../../shared/tenant/schemas/schema-node';

function textsByLanguage(schema: SchemaNode, value: unknown): Record<string, string>[] {
  if (Array.isArray(value)) return value.flatMap((item) => textsByLanguage(schema.items ?? {}, item));
  if (!isPlainObject(value)) return [];
  if (schema['x-localised']) return [value as Record<string, string>];
  return propertiesOf(schema, value).flatMap(([key, property]) => textsByLanguage(property, value[key]));
}

/** The files with a text, such as a banner's, that is given in some languages and not in this one. */
export function filesLacking(files: TenantFiles, language: string): string[] {
  return TENANT_FILE_NAMES.filter((name) =>
    textsByLanguage(TENANT_FILES[name] as SchemaNode, files[name]).some((text) => !hasTextIn(text, language)),
  );
}
