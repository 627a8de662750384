import type { Findings } from '@/shared/tenant/findings';
import type { SchemaNode } from '@/shared/tenant/schemas/schema-node';
import { isReused } from '../layer';
import { readJsonFile } from '../reading/read-json-file';
import type { MergedFile } from '../reading/read-once';
import type { SortedLayer } from '../reading/sort-files';
import { handedDown } from './handed-down';
import { mergeFlags } from './merge-flags';
import { mergeValue } from './merge-value';
import { type Merged, originIn, plainValueOf, type Written } from './merged-value';

/**
 * What the layers say in one settings file, not yet normalised or validated. Undefined if none has the file, or
 * if every key has been dropped. It has no `value` if a layer's file cannot be read.
 */
export function mergeSettings(
  name: string,
  schema: SchemaNode,
  layers: readonly SortedLayer[],
  findings: Findings,
): MergedFile | undefined {
  const copies: Written[] = [];
  let isReusedFile = false;
  for (const layer of layers) {
    const content = layer.settings.get(name);
    if (!content) continue;
    isReusedFile = copies.length === 0 && isReused(content, layer.findings.layer);
    const value = readJsonFile(name, content, layer.findings);
    copies.push(handedDown({ value, file: { name, schema, findings: layer.findings }, path: [] }));
  }
  const [first] = copies;
  if (!first) return undefined;
  if (copies.some(({ value }) => value === undefined)) return {};

  let result: Merged = first;
  // A lone layer inherits nothing, and is read as it is written.
  if (layers.length > 1) {
    const merge = name === 'whitelabel.json' ? mergeFlags : mergeValue;
    let hadKeys = false;
    for (const copy of copies) {
      result = merge(schema, copy === first ? undefined : result, copy);
      hadKeys ||= Boolean(result.keys?.size);
    }
    if (hadKeys && result.keys?.size === 0 && name !== 'tenant.json') return undefined;
  }
  findings.setOrigins(name, (path) => originIn(result, path));
  const reused = isReusedFile && typeof first.value === 'object' ? (first.value ?? undefined) : undefined;
  return { value: plainValueOf(result), reused };
}
