import {
  dereference,
  isPlainObject,
  propertiesOf,
  type SchemaNode,
} from '@/shared/tenant/schemas/schema-node';

/** The schema of a value, with that of its file, in which a `$ref` is looked up. */
export interface Slot {
  root: SchemaNode;
  schema: SchemaNode;
}

export function slotOf(root: SchemaNode = {}, schema = root): Slot {
  return { root, schema: dereference(root, schema) };
}

/** The key by which layers merge a list's items, and its schema. Undefined unless every item must have it. */
export function itemIdOf(item: SchemaNode): { key: string; schema: SchemaNode } | undefined {
  const [key, shapes] = [item['x-id'] ?? 'id', item.oneOf ?? [item]];
  const schema = shapes[0]?.properties?.[key];
  return schema && shapes.every(({ required }) => required?.includes(key)) ? { key, schema } : undefined;
}

/** The slot of a key or an item of `parent`. One language of a text is of that text's kind. */
export function childSlot({ root, schema }: Slot, parent: unknown, step: string | number): Slot {
  if (schema.items) return slotOf(root, schema.items);
  if (schema['x-localised']) return { root, schema: { type: 'string', 'x-kind': schema['x-kind'] } };
  const properties = new Map(propertiesOf(schema, isPlainObject(parent) ? parent : {}));
  return slotOf(root, properties.get(String(step)) ?? {});
}
