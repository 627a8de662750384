import type { JsonPath } from '../findings';
import type { ValueKind } from './parts';

/** The JSON Schema keywords that our schemas use, for code that walks them. */
export interface SchemaNode {
  type?: string | string[];
  description?: string;
  properties?: Record<string, SchemaNode>;
  required?: string[];
  additionalProperties?: unknown;
  items?: SchemaNode;
  enum?: readonly unknown[];
  const?: unknown;
  minimum?: number;
  maximum?: number;
  oneOf?: SchemaNode[];
  definitions?: Record<string, SchemaNode>;
  $ref?: string;
  errorMessage?: string;
  patternErrorMessage?: string;
  'x-kind'?: ValueKind;
  'x-keeps-blank'?: boolean;
  'x-localised'?: boolean;
  'x-shorthand'?: string;
  'x-public'?: boolean;
  'x-secret'?: boolean;
  'x-upload'?: boolean;
  discriminator?: { propertyName: string };
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The schema that a `$ref` in `root` stands for. Any other schema stands for itself. */
export function dereference(root: SchemaNode, schema: SchemaNode): SchemaNode {
  const { $ref } = schema;
  return ($ref && root.definitions?.[$ref.slice($ref.lastIndexOf('/') + 1)]) || schema;
}

/** The names that the key of a `variants` schema can have, in the order of its shapes. */
export function variantNames({ oneOf = [], discriminator }: SchemaNode): unknown[] {
  return oneOf.map(({ properties }) => properties?.[discriminator?.propertyName ?? '']?.const);
}

/** The shape that a `variants` schema gives to `name`. Any other schema is its own shape. */
export function shapeOf(schema: SchemaNode, name: unknown): SchemaNode {
  return schema.oneOf?.[variantNames(schema).indexOf(name)] ?? schema;
}

function shapeFor(schema: SchemaNode, value: Record<string, unknown>): SchemaNode {
  return schema.discriminator ? shapeOf(schema, value[schema.discriminator.propertyName]) : schema;
}

/** The keys that an object may have, each with its schema, in the shape that this one has. */
export function propertiesOf(schema: SchemaNode, value: Record<string, unknown>): [string, SchemaNode][] {
  return Object.entries(shapeFor(schema, value).properties ?? {});
}

/** The parts of `value` that its schema marks public. Everything else is private. */
export function pickPublic(schema: SchemaNode, value: unknown): unknown {
  if (schema['x-public']) return value;
  if (!isPlainObject(value)) return undefined;
  const entries = propertiesOf(schema, value)
    .map(([key, property]) => [key, pickPublic(property, value[key])] as const)
    .filter(([, picked]) => picked !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** A value and everything inside it, each with its schema and its path. */
export function* valuesIn(
  root: SchemaNode,
  value: unknown,
  path: JsonPath = [],
  reference = root,
): Generator<{ path: JsonPath; schema: SchemaNode; value: unknown }> {
  const schema = dereference(root, reference);
  if (value === undefined) return;
  yield { path, schema: isPlainObject(value) ? shapeFor(schema, value) : schema, value };
  if (Array.isArray(value))
    for (const [index, item] of value.entries())
      yield* valuesIn(root, item, [...path, index], schema.items ?? {});
  else if (isPlainObject(value))
    for (const [key, property] of propertiesOf(schema, value))
      if (value[key] !== undefined) yield* valuesIn(root, value[key], [...path, key], property);
}
