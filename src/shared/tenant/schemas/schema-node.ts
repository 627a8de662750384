import type { JsonPath } from '../findings';
import type { ValueKind } from './parts';

/** How the Studio draws a value's field. */
export interface FormHints {
  /** Takes the place of a description that speaks of files or of how to write the value. "" shows none. */
  help?: string;
  /** It is folded away under "More options". */
  rare?: boolean;
  /** The text is a paragraph. */
  paragraph?: boolean;
  /** It is offered only once this other key has a value. */
  needs?: string;
  /** It is chosen from the ids in a content file, or from the catalogue's "games", "vendors" or "tags". */
  choices?: string;
  /** What one item of this list is called. */
  item?: string;
  /** The list is a table's rows, and this other key has the headings of its columns. */
  headings?: string;
  /** Stands after a number. */
  unit?: string;
  /** The page that shows this list's items, where "{id}" is an item's. */
  page?: string;
  /** The page that shows the item, for each value of this key that has one of its own. */
  pages?: Record<string, string>;
  /** Who sees the item, for each value of this key. */
  audiences?: Record<string, readonly ('guest' | 'trial' | 'member' | 'agent')[]>;
  /** The site shows this list's items one at a time, so the canvas shows the open one alone. */
  takesTurns?: boolean;
  /** What a folded object, or a choice, says while it is empty. */
  empty?: string;
  /** The text is not in words, so one will usually do for every language. */
  shared?: boolean;
}

/** The JSON Schema keywords that our schemas use, for code that walks them. */
export interface SchemaNode {
  type?: string | string[];
  title?: string;
  description?: string;
  default?: unknown;
  properties?: Record<string, SchemaNode>;
  required?: string[];
  additionalProperties?: unknown;
  items?: SchemaNode;
  enum?: readonly unknown[];
  const?: unknown;
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  maxLength?: number;
  examples?: readonly unknown[];
  not?: unknown;
  oneOf?: SchemaNode[];
  definitions?: Record<string, SchemaNode>;
  $ref?: string;
  errorMessage?: string;
  patternErrorMessage?: string;
  'x-form'?: FormHints;
  'x-id'?: string;
  'x-kind'?: ValueKind;
  'x-keeps-blank'?: boolean;
  'x-labels'?: Record<string, string>;
  'x-localised'?: boolean;
  'x-pixels'?: boolean;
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

export interface PlacedValue {
  path: JsonPath;
  schema: SchemaNode;
  value: unknown;
}

/**
 * A value and everything inside it, each with its schema and its path. Several rules walk every file of every brand,
 * and nested generators would take several times as long.
 */
export function valuesIn(root: SchemaNode, whole: unknown): PlacedValue[] {
  const found: PlacedValue[] = [];
  const visit = (reference: SchemaNode, value: unknown, path: JsonPath): void => {
    if (value === undefined) return;
    const declared = dereference(root, reference);
    const schema = isPlainObject(value) ? shapeFor(declared, value) : declared;
    found.push({ path, schema, value });
    const { items = {}, properties } = schema;
    if (Array.isArray(value)) value.forEach((item, index) => visit(items, item, [...path, index]));
    else if (properties && isPlainObject(value))
      for (const key of Object.keys(value))
        if (Object.hasOwn(properties, key)) visit(properties[key] ?? {}, value[key], [...path, key]);
  };
  visit(root, whole, []);
  return found;
}

export const BLOCK_REF = '#/definitions/block';

/** Whether this is the schema of an object that spreads `ARTWORK`. */
export function hasArtwork({ properties }: SchemaNode): boolean {
  return properties?.phoneImage?.['x-kind'] === 'image';
}
