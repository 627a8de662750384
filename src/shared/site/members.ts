import { isPlainObject, shapeOf } from '@/shared/tenant/schemas/schema-node';
import { itemIdOf, type Slot, slotOf } from './slot';

/** The last step of the path to the order of a list's items. No id can be spelled like this. */
export const ORDER = '$order';

/** What can change separately in a value: an object's keys, or a list's items by their ids. */
export interface Members {
  isList: boolean;
  values: ReadonlyMap<string, unknown>;
  slotOf: (step: string) => Slot;
}

function itemsOf({ root, schema }: Slot, value: unknown = []): Members | undefined {
  const item = slotOf(root, schema.items ?? {});
  const key = itemIdOf(item.schema)?.key;
  if (!key || !Array.isArray(value)) return undefined;
  const values = new Map<string, unknown>();
  for (const each of value as unknown[]) {
    const id = isPlainObject(each) ? each[key] : undefined;
    // A draft may be half typed. Its list is then one value.
    if (typeof id !== 'string' || id === ORDER || values.has(id)) return undefined;
    values.set(id, each);
  }
  return { isList: true, values, slotOf: () => item };
}

function keysOf({ root, schema }: Slot, value: unknown): Members | undefined {
  const tag = schema.discriminator?.propertyName;
  if (!tag && !schema.properties && !schema.additionalProperties) return undefined;
  // Part of a page or of an item is of no use without the rest. One text for every language is not a set of texts.
  if (value === undefined && (tag || schema.required?.length || schema['x-localised'])) return undefined;
  const object = value ?? {};
  if (value === null || !isPlainObject(object)) return undefined;
  const { properties = {} } = tag ? shapeOf(schema, object[tag]) : schema;
  return {
    isList: false,
    values: new Map(Object.entries(object).filter(([, each]) => each !== undefined)),
    slotOf: (key) => slotOf(root, (Object.hasOwn(properties, key) && properties[key]) || {}),
  };
}

/** The members of each version of a value. Undefined if they can only be compared whole. */
export function membersOf(slot: Slot, ...versions: unknown[]): Members[] | undefined {
  const all = versions.map((value) => (slot.schema.items ? itemsOf(slot, value) : keysOf(slot, value)));
  const tag = slot.schema.discriminator?.propertyName;
  const hasOneShape = !tag || new Set(all.map((members) => members?.values.get(tag))).size === 1;
  return hasOneShape && all.every((members) => members !== undefined) ? all : undefined;
}

export function valueOf({ isList }: Members, values: ReadonlyMap<string, unknown>): unknown {
  return isList ? [...values.values()] : Object.fromEntries(values);
}
