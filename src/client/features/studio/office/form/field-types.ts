import { MOTIF_NAMES } from '@/shared/art/motif-names';
import { ICON_NAMES } from '@/shared/icon-names';
import { type Slot, slotOf } from '@/shared/site/slot';
import type { ValueKind } from '@/shared/tenant/schemas/parts';
import type { SchemaNode } from '@/shared/tenant/schemas/schema-node';

const CONTROLS_BY_KIND = {
  amount: 'amount',
  background: 'background',
  captions: 'asset',
  colour: 'colour',
  dateTime: 'moment',
  flagId: 'choice',
  focus: 'focus',
  font: 'font',
  html: 'richText',
  image: 'asset',
  language: 'choice',
  link: 'link',
  path: 'code',
  pattern: 'code',
  ratio: 'code',
  text: 'text',
  upperCase: 'code',
  video: 'asset',
} as const satisfies Partial<Record<ValueKind, string>>;

/** What edits one value, in one language. */
export type ControlType =
  | (typeof CONTROLS_BY_KIND)[keyof typeof CONTROLS_BY_KIND]
  | 'catalogue'
  | 'choices'
  | 'number'
  | 'picture'
  | 'switch';

type FieldType = ControlType | 'group' | 'list' | 'table';

const CATALOGUE_LISTS = ['games', 'vendors', 'tags'] as const;

export function catalogueListOf(schema: SchemaNode): (typeof CATALOGUE_LISTS)[number] | undefined {
  return CATALOGUE_LISTS.find((list) => list === schema['x-form']?.choices);
}

/** Which pictures an enum's values name, if any. */
export function picturesOf({ enum: values }: SchemaNode): 'icons' | 'motifs' | undefined {
  if (values?.join() === ICON_NAMES.join()) return 'icons';
  return values?.join() === MOTIF_NAMES.join() ? 'motifs' : undefined;
}

/** Nobody edits a variant's name as a field, or a key that is only there to be refused. */
export function isFixed(schema: SchemaNode): boolean {
  return schema.const !== undefined || schema.not !== undefined;
}

/** The field that edits values of this schema. Undefined if there is none for it. */
export function fieldTypeOf({ root, schema }: Slot): FieldType | undefined {
  const { type, items, 'x-kind': kind, 'x-form': hints = {} } = schema;
  if (catalogueListOf(schema)) return 'catalogue';
  if (schema.enum ?? hints.choices) return picturesOf(schema) ? 'picture' : 'choice';
  if (kind) return (CONTROLS_BY_KIND as Partial<Record<ValueKind, ControlType>>)[kind];
  if (hints.headings) return 'table';
  // Choices are a set, unless the schema names them as items, whose order then matters.
  if (items) return !hints.item && fieldTypeOf(slotOf(root, items)) === 'choice' ? 'choices' : 'list';
  if (schema.properties ?? schema.discriminator) return 'group';
  if (type === 'boolean') return 'switch';
  if (type === 'integer' || type === 'number') return 'number';
  return type === 'string' ? 'code' : undefined;
}
