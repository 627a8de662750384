import { membersOf } from '@/shared/site/members';
import { childSlot, itemIdOf, slotOf } from '@/shared/site/slot';
import { OTHER_LANGUAGES } from '@/shared/tenant/localised-text';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { normalForm } from '../compile/merge/merged-value';
import { UNSET_KEY } from '../compile/merge/unset';
import { isBlank, isScalar } from '../compile/reading/normalise';
import { meaningOf, means, type Spot } from './meaning';
import { pairWritten } from './pair-written';
import { inSpellingOf } from './scalar-spelling';
import { namesUnsetIn, readWrittenList, unsetting, withoutUnsets } from './unsets';

type Plain = Record<string, unknown>;

/** The inherited keys that the merge would keep under this value. */
function inheritedKeys({ slot: { schema }, base }: Spot, value: Plain): Map<string, unknown> {
  if (schema['x-localised'] && isScalar(base)) return new Map([[OTHER_LANGUAGES, base]]);
  const tag = schema.discriminator?.propertyName;
  return new Map(isPlainObject(base) && (!tag || base[tag] === value[tag]) ? Object.entries(base) : []);
}

function spellObject(spot: Spot, value: Plain): unknown {
  const { slot, written } = spot;
  const { 'x-shorthand': shorthand, 'x-localised': isTexts } = slot.schema;
  const expanded = shorthand && isScalar(written) ? { [shorthand]: written } : {};
  const own = new Map(Object.entries(isPlainObject(written) ? written : expanded));
  const keyOf = (name: string): string =>
    isTexts ? String(normalForm({ 'x-kind': 'language' }, name)) : name;
  const names = new Map([...own.keys()].map((name) => [keyOf(name), name]));
  const inherited = inheritedKeys(spot, value);
  for (const name of namesUnsetIn(written)) inherited.delete(keyOf(name));

  const dropped = [...inherited.keys()].filter((key) => !Object.hasOwn(value, key));
  for (const [key, name] of names) {
    const saysNothing = name === UNSET_KEY || name === '$schema' || own.get(name) === null;
    if (!saysNothing && !Object.hasOwn(value, key)) own.delete(name);
  }
  for (const [key, wanted] of Object.entries(value)) {
    const name = names.get(key) ?? key;
    const child = { slot: childSlot(slot, value, key), written: own.get(name), base: inherited.get(key) };
    // A blank keeps an inherited text.
    const over = isTexts && isBlank(wanted) && child.base ? undefined : spellOver(child, wanted);
    if (!over) dropped.push(key);
    const spelled = over ? over.written : spell(child, wanted);
    if (spelled !== undefined) own.set(name, spelled);
  }
  const object = unsetting(Object.fromEntries(own), dropped);
  return !isPlainObject(written) && shorthand && Object.keys(object).join() === shorthand
    ? object[shorthand]
    : object;
}

/** A layer can only add items at the end, so from the first that is out of place they are dropped and written whole. */
function spellList(spot: Spot, value: unknown[]): unknown {
  const { slot, written, base } = spot;
  const list = readWrittenList(written, slot.schema === slot.root);
  const itemSlot = slotOf(slot.root, slot.schema.items);
  const [inherited, wanted] = membersOf(slot, base, value) ?? [];
  const id = itemIdOf(itemSlot.schema);
  const alone = (item: unknown): Spot => ({ slot: itemSlot, written: item, base: undefined });
  if (!inherited || !wanted || !id) {
    const pairs = pairWritten(list.items.map(alone).map(meaningOf), value);
    return list.rewrite(value.map((item, index) => spell(alone(list.items[pairs.get(index) ?? -1]), item)));
  }

  const idOf = (name: unknown): string => String(normalForm(id.schema, name)).normalize('NFC');
  const own = new Map(list.items.map((item) => [idOf(isPlainObject(item) && item[id.key]), item]));
  const order = [...inherited.values.keys()].filter((each) => !list.unset.map(idOf).includes(each));
  const [overlays, wholes] = [new Map<string, unknown>(), new Map<string, unknown>()];
  let last = -1;
  for (const [key, item] of wanted.values) {
    const child = { ...alone(own.get(key) ?? { [id.key]: key }), base: inherited.values.get(key) };
    const over = order.indexOf(key) > last && spellOver(child, item);
    last = over ? order.indexOf(key) : Infinity;
    if (!over) wholes.set(key, spell(child, item));
    else overlays.set(key, own.has(key) || over.written !== child.written ? over.written : undefined);
  }
  // Only the order of whole items matters, so the others stay where the file has them.
  const next = wholes.values();
  const items = [...new Set([...own.keys(), ...wanted.values.keys()])].flatMap((key) =>
    wholes.has(key) ? [next.next().value] : [overlays.get(key) ?? []].flat(),
  );
  return list.rewrite(
    items,
    order.filter((key) => !overlays.has(key)),
  );
}

function respell(spot: Spot, value: unknown): unknown {
  if (Array.isArray(value) && spot.slot.schema.items) return spellList(spot, value);
  return isPlainObject(value) ? spellObject(spot, value) : inSpellingOf(spot.written, value);
}

/** What to write for this value, as near as can be to what is written. Undefined if what is inherited is in the way. */
export function spellOver(spot: Spot, value: unknown): { written: unknown } | undefined {
  if (means(spot, value)) return spot;
  const written = respell(spot, value);
  if (means({ ...spot, written }, value)) return { written };
  return spot.base === undefined || means({ ...spot, written: value }, value)
    ? { written: value }
    : undefined;
}

/** The same, once what is inherited has been dropped. */
export function spell({ slot, written }: Spot, value: unknown): unknown {
  return spellOver({ slot, written: withoutUnsets(written), base: undefined }, value)?.written;
}
