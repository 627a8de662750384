import { setOwn } from '@/shared/set-own';
import { type JsonPath, MAX_PROBLEMS, quote } from '@/shared/tenant/findings';
import type { ValueKind } from '@/shared/tenant/schemas/parts';
import {
  dereference,
  isPlainObject,
  type SchemaNode,
  shapeOf,
  variantNames,
} from '@/shared/tenant/schemas/schema-node';
import { Unreadable } from './unreadable';
import { type AssetUrls, VALUE_READERS } from './value-readers';

const BOOLEANS = new Map([
  ...['1', 'true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['0', 'false', 'no', 'off'].map((word) => [word, false] as const),
]);

function matchChoice(text: string, choices: readonly unknown[]): unknown {
  if (choices.length === 0 || choices.includes(text)) return text;
  const fold = (choice: unknown): string =>
    String(choice)
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s_-]/g, '');
  return choices.find((choice) => fold(choice) === fold(text)) ?? text;
}

function readScalar(schema: SchemaNode, value: string | number | boolean): unknown {
  const text = String(value).trim();
  if (schema.type === 'boolean') return BOOLEANS.get(text.toLowerCase()) ?? value;
  if (schema.type === 'integer') {
    const digits = schema['x-pixels'] ? text.replace(/ ?px$/i, '') : text;
    return /^\d{1,15}$/.test(digits) ? Number(digits) : value;
  }
  if (typeof value === 'boolean') return value;
  // So long a number has lost its last digits, and must be written in quotes.
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) return value;
  if (schema.enum) return matchChoice(text, schema.enum);
  return schema.const === undefined ? text : matchChoice(text, [schema.const]);
}

/** For a key that is not required, it means the same as leaving the key out. */
export function isBlank(value: unknown): boolean {
  return value === null || value === '';
}

/** Whether a key with this value counts as left out. */
export function isLeftOut({ properties, required }: SchemaNode, key: string, value: unknown): boolean {
  return (
    isBlank(value) && !required?.includes(key) && !(value === '' && properties?.[key]?.['x-keeps-blank'])
  );
}

export function isScalar(value: unknown): value is string | number | boolean {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
}

/** As `shapeOf`, for a name in any spelling. */
export function shapeNamed(schema: SchemaNode, name: unknown): SchemaNode {
  return isScalar(name) ? shapeOf(schema, matchChoice(String(name), variantNames(schema))) : schema;
}

/** A list has nowhere to put "$schema", so a file may wrap it: {"$schema": "…", "items": […]}. */
export function unwrapList(input: unknown): unknown {
  if (!isPlainObject(input)) return input;
  const keys = Object.keys(input).filter((key) => key !== '$schema');
  if (keys.length === 0) return [];
  return keys.join() === 'items' ? input.items : input;
}

/**
 * Rewrites values as people write them into the normal form that the schema accepts. What it cannot make
 * sense of it leaves for validation; a string that its reader refuses goes to `refuse`, and one that loses a part to `warn`.
 */
export function normalise(
  root: SchemaNode,
  input: unknown,
  assets: AssetUrls,
  refuse: (path: JsonPath, message: string) => void,
  warn?: (path: JsonPath, message: string) => void,
): unknown {
  let refusals = 0;

  function readKind(kind: ValueKind, text: string, path: JsonPath): string {
    if (refusals > MAX_PROBLEMS) return text;
    try {
      return VALUE_READERS[kind](text.trim(), assets, (message) => warn?.(path, message));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      refusals++;
      refuse(path, `${quote(text)} ${error.message}`);
      return text;
    }
  }

  function readLocalised(kind: ValueKind, texts: Record<string, unknown>, path: JsonPath): unknown {
    const byLanguage: Record<string, unknown> = {};
    for (const [key, text] of Object.entries(texts)) {
      const at = [...path, key];
      const language = readKind('language', key, at);
      if (Object.hasOwn(byLanguage, language)) refuse(at, `there are two texts for ${language}. Keep one.`);
      setOwn(byLanguage, language, typeof text === 'string' ? readKind(kind, text, at) : text);
    }
    return byLanguage;
  }

  /** Unknown keys come first, for validation to find, and then the others in the schema's order. */
  function readObject(schema: SchemaNode, object: Record<string, unknown>, path: JsonPath): unknown {
    const tag = schema.discriminator?.propertyName;
    const shape = tag ? shapeNamed(schema, object[tag]) : schema;
    const { properties = {} } = shape;
    const result: Record<string, unknown> = {};
    for (const key of Object.keys(object))
      if (key !== '$schema' && !Object.hasOwn(properties, key)) setOwn(result, key, object[key]);
    for (const key of Object.keys(properties)) {
      if (key === '$schema' || !Object.hasOwn(object, key)) continue;
      const value = object[key];
      if (!isLeftOut(shape, key, value)) result[key] = read(properties[key] ?? {}, value, [...path, key]);
    }
    return result;
  }

  function read(reference: SchemaNode, value: unknown, path: JsonPath): unknown {
    const schema = dereference(root, reference);
    const { items, 'x-kind': kind, 'x-shorthand': shorthand } = schema;
    if (value === null) return value;
    // A lone value stands for a list of one, unless the schema takes it as it is.
    if (items && !(kind && isScalar(value))) {
      const list: unknown[] = Array.isArray(value) ? value : [value];
      return list.map((item, index) => read(items, item, [...path, index]));
    }
    if (isPlainObject(value)) {
      return kind && schema['x-localised']
        ? readLocalised(kind, value, path)
        : readObject(schema, value, path);
    }
    if (!isScalar(value)) return value;
    if (shorthand) return readObject(schema, { [shorthand]: value }, path);
    const scalar = readScalar(schema, value);
    return kind && typeof scalar === 'string' ? readKind(kind, scalar, path) : scalar;
  }

  return read(root, root.items ? unwrapList(input) : input, []);
}
