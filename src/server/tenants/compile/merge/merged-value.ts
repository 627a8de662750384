import { setOwn } from '@/shared/set-own';
import { type Findings, type JsonPath, nameOf, type Origin } from '@/shared/tenant/findings';
import type { SchemaNode } from '@/shared/tenant/schemas/schema-node';
import { normalise } from '../reading/normalise';

/** One layer's copy of a file. */
interface LayerFile {
  name: string;
  schema: SchemaNode;
  /** Those of its layer. */
  findings: Findings;
}

/** A value as one layer spells it, and its place there. */
export interface Written {
  value: unknown;
  file: LayerFile;
  path: JsonPath;
}

/** A value as the last layer to give it wrote it. If it has `keys` or `items`, those are its content, from any layer. */
export interface Merged extends Written {
  keys?: Map<string, Merged>;
  items?: Merged[];
}

export function childOf({ file, path }: Written, step: string | number, value: unknown): Written {
  return { value, file, path: [...path, step] };
}

export function withoutKey(object: Record<string, unknown>, key: string): Record<string, unknown> {
  return Object.fromEntries(Object.entries(object).filter(([each]) => each !== key));
}

export function report(severity: 'error' | 'warn', { file, path }: Written, message: string): void {
  file.findings[severity](file.name, path, `${nameOf(path)}: ${message}`);
}

/** A value in its normal form, so that two layers' can be compared. An invalid one is left for validation. */
export function normalForm(schema: SchemaNode | undefined, value: unknown): unknown {
  return normalise(schema ?? {}, value, new Map(), () => undefined);
}

/** The merged value as plain data, which reads like one layer's file. */
export function plainValueOf({ value, keys, items }: Merged): unknown {
  if (items) return items.map(plainValueOf);
  if (!keys) return value;
  const object = {};
  for (const [key, child] of keys) setOwn(object, key, plainValueOf(child));
  return object;
}

export function originIn(merged: Merged, path: JsonPath): Origin {
  const { file, keys, items } = merged;
  const [step, ...rest] = path;
  const child = step === undefined ? undefined : (keys?.get(String(step)) ?? items?.[Number(step)]);
  if (child) return originIn(child, rest);
  return file.findings.originOf(file.name, keys || items ? merged.path : [...merged.path, ...path]);
}
