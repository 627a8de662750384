import { type Findings, MAX_PROBLEMS } from '@/shared/tenant/findings';
import type { SchemaNode } from '@/shared/tenant/schemas/schema-node';
import { isReused } from '../layer';
import { readJsonFile } from '../reading/read-json-file';
import type { MergedFile } from '../reading/read-once';
import type { SortedLayer } from '../reading/sort-files';
import { handedDown } from './handed-down';
import { mergeFlags } from './merge-flags';
import { mergeValue } from './merge-value';
import { type Merged, originIn, plainValueOf, type Written } from './merged-value';

/** What each reused file gives when no other layer has a copy of it, if that raises no problem. */
const soundValues = new WeakMap<object, unknown>();

/** Undefined if every key has been dropped. */
function mergeCopies(copies: readonly Written[]): Merged | undefined {
  let result: Merged | undefined;
  let hadKeys = false;
  for (const copy of copies) {
    const { name, schema } = copy.file;
    result = (name === 'whitelabel.json' ? mergeFlags : mergeValue)(schema, result, copy);
    hadKeys ||= Boolean(result.keys?.size);
  }
  return hadKeys && result?.keys?.size === 0 && result.file.name !== 'tenant.json' ? undefined : result;
}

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

  const reused = isReusedFile && typeof first.value === 'object' ? (first.value ?? undefined) : undefined;
  // A lone layer inherits nothing, and is read as it is written.
  if (layers.length === 1) {
    findings.setOrigins(name, (path) => originIn(first, path));
    return { value: first.value, reused };
  }

  if (reused && soundValues.has(reused)) {
    let result: Merged | undefined;
    findings.setOrigins(name, (path) => originIn((result ??= mergeCopies(copies) ?? first), path));
    return { value: soundValues.get(reused), reused };
  }

  const problemCount = findings.problems.length;
  const result = mergeCopies(copies);
  if (!result) return undefined;
  findings.setOrigins(name, (path) => originIn(result, path));
  const value = plainValueOf(result);
  // Problems past the limit are dropped, and would pass unseen.
  const isSound = findings.problems.length === problemCount && problemCount < MAX_PROBLEMS;
  if (!reused || !isSound) return { value };
  soundValues.set(reused, value);
  return { value, reused };
}
