import { nearest } from '@/shared/suggest';
import { type JsonPath, nameOf } from '@/shared/tenant/findings';
import type { SchemaNode } from '@/shared/tenant/schemas/schema-node';
import { normalise } from './normalise';
import { validate } from './validate';
import type { AssetUrls } from './value-readers';

type Report = (file: string, path: JsonPath, message: string) => void;

/** A file's normalised value, and those of its own keys that break the schema. Each bad value is reported once. */
export function readSettings(
  file: string,
  schema: SchemaNode,
  input: unknown,
  assets: AssetUrls,
  findings: { error: Report; warn?: Report },
): { value: unknown; invalidKeys: Set<string> } {
  const reported = new Set<string>();
  const invalidKeys = new Set<string>();
  const refuse = (path: JsonPath, message: string): void => {
    const name = nameOf(path);
    if (!reported.has(name)) findings.error(file, path, `${name}: ${message}`);
    reported.add(name);
    const key = String(path[0] ?? '');
    // The key that a misspelt one was meant for is not to be taken as left out.
    invalidKeys.add(key).add(nearest(key, Object.keys(schema.properties ?? {})) ?? key);
  };
  const value = normalise(schema, input, assets, refuse, (path, message) =>
    findings.warn?.(file, path, `${nameOf(path)}: ${message}`),
  );
  for (const { path, message } of validate(schema, value)) refuse(path, message);
  return { value, invalidKeys };
}
