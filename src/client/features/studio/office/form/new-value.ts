import { itemIdOf, type Slot, slotOf } from '@/shared/site/slot';
import { isPlainObject, type SchemaNode, shapeOf, variantNames } from '@/shared/tenant/schemas/schema-node';
import { asList } from './field-props';
import { fieldTypeOf } from './field-types';

/** What one item of a list is called: "banner". */
export function itemNoun(list: SchemaNode): string {
  return list['x-form']?.item ?? 'item';
}

/**
 * A value to start from, so that it shows on the canvas at once. Numbers, dates and files are never made up: they are
 * left out, and the draft cannot be published until someone has filled them in.
 */
function newValue(slot: Slot, words: string, language?: string, variant?: unknown): unknown {
  const { root, schema } = slot;
  const { items, discriminator, 'x-kind': kind } = schema;
  if (schema.const !== undefined) return schema.const;
  if (schema.enum) return schema.default ?? schema.enum[0];
  if (schema['x-localised'] && language && (kind === 'text' || kind === 'html')) return { [language]: words };
  if (kind === 'text' || kind === 'html') return fieldTypeOf(slot) === 'catalogue' ? undefined : words;
  if (kind === 'link') return '/';
  if (items)
    return Array.from({ length: schema.minItems ?? 0 }, () =>
      newValue(slotOf(root, items), `New ${itemNoun(schema)}`, language),
    );
  const shape = discriminator ? shapeOf(schema, variant ?? variantNames(schema)[0]) : schema;
  if (!shape.properties) return undefined;
  const entries = Object.entries(shape.properties)
    .filter(([key]) => shape.required?.includes(key) || key === 'title')
    .map(([key, property]) => {
      const text = property['x-kind'] === 'html' ? 'New text' : words;
      return [key, newValue(slotOf(root, property), text, language)] as const;
    });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Ids are in links, and claims are recorded under them, so a removed item's must not come back for another. */
export function freshId(stem: string, taken: readonly unknown[]): string {
  const suffix = Array.from(crypto.getRandomValues(new Uint8Array(2)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  );
  const id = `${stem.slice(0, 50)}-${suffix.join('')}`;
  return taken.some((item) => isPlainObject(item) && item.id === id) ? freshId(stem, taken) : id;
}

function withOwnId({ root, schema }: Slot, item: unknown, list: unknown): unknown {
  if (!isPlainObject(item)) return item;
  const needsId = itemIdOf(slotOf(root, schema.items).schema)?.key === 'id';
  if (!needsId && item.id === undefined) return item;
  return { ...item, id: freshId(itemNoun(schema).toLowerCase().replaceAll(' ', '-'), asList(list)) };
}

/**
 * An item to add to a list, with an id if it needs one. Its starting words are `language`'s alone, if that is given,
 * so that typing over them leaves them in no other language.
 */
export function newItem(list: Slot, items: unknown, language?: string): unknown {
  const slot = slotOf(list.root, list.schema.items);
  return withOwnId(
    list,
    newValue(slot, `New ${itemNoun(list.schema)}`, language) ?? slot.schema.minimum ?? '',
    items,
  );
}

export const hasStartingWords = (text: string): boolean => /^New [a-z ]+$/.test(text);

export function copyOfItem(list: Slot, items: unknown, index: number): unknown {
  return withOwnId(list, asList(items)[index], items);
}

/** Another of a `variants` schema's shapes, keeping what both shapes have. */
export function asVariant(slot: Slot, value: unknown, name: unknown): unknown {
  const { properties = {} } = shapeOf(slot.schema, name);
  const kept = Object.entries(isPlainObject(value) ? value : {}).filter(
    ([key]) => Object.hasOwn(properties, key) && key !== slot.schema.discriminator?.propertyName,
  );
  return { ...(newValue(slot, 'New', undefined, name) as object), ...Object.fromEntries(kept) };
}
