import { itemIdOf } from '@/shared/site/slot';
import { quote } from '@/shared/tenant/findings';
import { OTHER_LANGUAGES } from '@/shared/tenant/localised-text';
import { dereference, isPlainObject, type SchemaNode } from '@/shared/tenant/schemas/schema-node';
import { isBlank, isLeftOut, isScalar, shapeNamed } from '../reading/normalise';
import { childOf, type Merged, normalForm, report, type Written } from './merged-value';
import { readList, UNSET_KEY, unsetsIn, warnNotInherited } from './unset';

type Keys = Map<string, Merged>;

const languageOf = (tag: string): string => String(normalForm({ 'x-kind': 'language' }, tag));

/** The inherited keys that `written` does not drop. */
function keptKeys(inherited: Keys | undefined, written: Written, keyOf = (name: string) => name): Keys {
  const keys = new Map(inherited);
  for (const unset of unsetsIn(written)) {
    if (inherited?.has(keyOf(unset.name))) keys.delete(keyOf(unset.name));
    else warnNotInherited(unset, inherited?.keys() ?? []);
  }
  return keys;
}

/** A blank is a key left out, so it keeps what is inherited. Its author may have meant to drop that. */
function warnOfBlank(key: string, blank: Written): void {
  report(
    'warn',
    blank,
    `a blank keeps the inherited value. To drop it, write "${UNSET_KEY}": [${quote(key)}].`,
  );
}

function mergeTexts(inherited: Merged | undefined, written: Written): Merged {
  if (!isPlainObject(written.value)) return written;
  // One text for every language goes on serving those that this layer does not name.
  const inheritedTexts = inherited && (inherited.keys ?? new Map([[OTHER_LANGUAGES, inherited]]));
  const keys = keptKeys(inheritedTexts, written, languageOf);
  const seen = new Set<string>();
  for (const [tag, value] of Object.entries(written.value)) {
    if (tag === UNSET_KEY) continue;
    const [language, text] = [languageOf(tag), childOf(written, tag, value)];
    if (seen.has(language)) report('error', text, `there are two texts for ${language}. Keep one.`);
    else if (isBlank(value) && keys.get(language)?.value) warnOfBlank(tag, text);
    else keys.set(language, text);
    seen.add(language);
  }
  return { ...written, keys };
}

function objectOf({ 'x-shorthand': key }: SchemaNode, value: unknown): Record<string, unknown> | undefined {
  if (isPlainObject(value)) return value;
  return key && isScalar(value) ? { [key]: value } : undefined;
}

/** The shape of the merged object, and whether the inherited keys belong to another one. */
function shapeAfter(
  schema: SchemaNode,
  inherited: Keys,
  object: Record<string, unknown>,
): { shape: SchemaNode; replaces: boolean } {
  // A secret is in a variable or in a file, never both.
  if (schema['x-secret']) return { shape: schema, replaces: !Object.values(object).every(isBlank) };
  const tag = schema.discriminator?.propertyName;
  if (!tag) return { shape: schema, replaces: false };
  const before = shapeNamed(schema, inherited.get(tag)?.value);
  const shape = Object.hasOwn(object, tag) ? shapeNamed(schema, object[tag]) : before;
  return { shape, replaces: inherited.has(tag) && shape !== before };
}

function mergeObject(schema: SchemaNode, inherited: Merged | undefined, written: Written): Merged {
  const object = objectOf(schema, written.value);
  if (!object) return written;
  // A layer that does not name the variant has no schemas for its keys, so they are still as it wrote them.
  const base = inherited && !inherited.keys ? mergeObject(schema, undefined, inherited) : inherited;
  // What is not an object stays for validation to report. Replacing it would hide that its settings are lost.
  if (base && !base.keys) return base;
  const keys = keptKeys(base?.keys, written);
  const { shape, replaces } = shapeAfter(schema, keys, object);
  if (replaces) keys.clear();
  const { properties = {} } = shape;
  for (const [key, value] of Object.entries(object)) {
    if (key === UNSET_KEY || key === '$schema') continue;
    const child = childOf(written, key, value);
    const property = Object.hasOwn(properties, key) ? properties[key] : undefined;
    if (!property) keys.set(key, child);
    else if (!isLeftOut(shape, key, value)) keys.set(key, mergeValue(property, keys.get(key), child));
    else if (keys.has(key)) warnOfBlank(key, child);
  }
  return { ...written, keys };
}

/** The normal form of the value that identifies an item, if it has one. */
export function idOf(schema: SchemaNode | undefined, key: string, { value }: Written): string | undefined {
  const id = isPlainObject(value) ? value[key] : undefined;
  return isScalar(id) && !isBlank(id) ? String(normalForm(schema, id)) : undefined;
}

/** Inherited items keep their order, and new ones follow. */
function mergeList(itemSchema: SchemaNode, inherited: Merged | undefined, written: Written): Merged {
  if (written.value === null) return written;
  const itemId = itemIdOf(itemSchema);
  const { items, unsets } = readList(written);
  if (!itemId) {
    if (unsets.length === 0) return written;
    report(
      'error',
      written,
      `"${UNSET_KEY}" needs items with ids. Write this list whole, and it replaces the inherited one.`,
    );
    return inherited ?? { ...written, items };
  }
  if (inherited && !inherited.items) return inherited;

  const { key: idKey, schema: idSchema } = itemId;
  // An item without an id is its own key, and stays for validation to report.
  const keyOf = (item: Written): string | Written => idOf(idSchema, idKey, item) ?? item;
  const merged = new Map(inherited?.items?.map((item) => [keyOf(item), item]));
  const inheritedIds = new Set([...merged.keys()].filter((key) => typeof key === 'string'));
  for (const unset of unsets) {
    const id = String(normalForm(idSchema, unset.name));
    if (inheritedIds.has(id)) merged.delete(id);
    else warnNotInherited(unset, inheritedIds);
  }
  const seen = new Set<string | Written>();
  for (const item of items) {
    const [key, { file, path }] = [keyOf(item), item];
    if (seen.has(key))
      file.findings.error(
        file.name,
        [...path, idKey],
        idKey === 'id'
          ? `The id ${quote(key)} is used twice. Rename one.`
          : `${idKey}: ${quote(key)} is listed twice. Keep one.`,
      );
    else merged.set(key, mergeValue(itemSchema, merged.get(key), item));
    seen.add(key);
  }
  return { ...written, items: [...merged.values()] };
}

/**
 * Lays one layer's value over the inherited one, as its schema directs. Only the structure is put into its normal form
 * here. Values are read and validated once, in the result, so one that has been replaced raises no problem.
 */
export function mergeValue(reference: SchemaNode, inherited: Merged | undefined, written: Written): Merged {
  const root = written.file.schema;
  const schema = dereference(root, reference);
  if (schema.items) return mergeList(dereference(root, schema.items), inherited, written);
  if (schema['x-localised']) return mergeTexts(inherited, written);
  return schema.properties || schema.discriminator ? mergeObject(schema, inherited, written) : written;
}
