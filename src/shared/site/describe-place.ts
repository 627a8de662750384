import { isolated } from '@/shared/english-phrases';
import { isPageFile, pathOfPageFile } from '@/shared/pages/page-files';
import type { JsonPath } from '@/shared/tenant/findings';
import type { FlagDeclarations } from '@/shared/tenant/flags';
import { OTHER_ENTRIES } from '@/shared/tenant/menus';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { englishSource } from '@/shared/wording/english';
import { BUILT_INS } from './built-ins';
import type { ValuePlace } from './changes';
import { fileLabel, itemLabel, labelOf, languageLabel, optionLabel } from './labels';
import { ORDER } from './members';
import { FLAGS_FILE, schemaOf, type SiteFiles, type SiteSchemas, STYLES_FILE } from './site-files';
import { childSlot, itemIdOf, type Slot, slotOf } from './slot';

/** What it takes to put a site into words. `StudioInfo` is one. */
export interface Vocabulary {
  schemas: SiteSchemas;
  flags?: FlagDeclarations;
  defaults?: SiteFiles;
  builtInItems?: Record<string, { key: string; items: unknown[] }>;
  /** Things are named in the first. */
  languages?: readonly string[];
}

/** Such as `Page "VIP club"`, then `FAQ block` and `heading (German)`. */
export interface PlaceName {
  subject: string;
  steps: string[];
}

export interface Stop {
  slot: Slot;
  value: unknown;
}

const ITEM_NOUNS = new Map([
  ['content/help.json', 'help topic'],
  ['content/vip.json', 'VIP level'],
  ['custom', 'field'],
  ['headers', 'column heading'],
  ['description', 'section'],
  ['sponsor', 'section'],
]);

export function quoted(text: string): string {
  return `"${isolated(text)}"`;
}

/** The key that holds the words of a choice's option: its label, or without one its value. */
export function optionTextKey({ slot, value }: Stop): string | undefined {
  if (slot.schema['x-shorthand'] !== 'value' || !isPlainObject(value)) return undefined;
  return value.label === undefined ? 'value' : 'label';
}

export function lowerFirst(words: string): string {
  return words.replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase());
}

export function upperFirst(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function stopAfter({ slot, value }: Stop, step: string | number): Stop {
  const has = typeof value === 'object' && value !== null && Object.hasOwn(value, step);
  return { slot: childSlot(slot, value, step), value: has ? Reflect.get(value, step) : undefined };
}

export function startOf({ schemas }: Vocabulary, site: SiteFiles, file: string): Stop {
  return { slot: slotOf(schemaOf(schemas, file)), value: site[file] };
}

/** Such as `FAQ block "Questions"`, `banner "Welcome"` or `row 2`. `list` is the list's key, or its file. */
export function itemName(vocabulary: Vocabulary, { slot, value }: Stop, list: string, index: number): string {
  const item = isPlainObject(value) ? value : {};
  const { root, schema } = slot;
  const entry = schema.properties?.entry;
  if (item.entry === OTHER_ENTRIES) return 'other built-in entries';
  const name =
    itemLabel(item, vocabulary.languages?.[0] ?? 'en') ??
    (item.entry
      ? BUILT_INS.entries.find(({ id }) => id === item.entry)?.name
      : (item.from ?? item.link ?? item.value));
  const called = typeof name === 'string' ? ` ${quoted(name)}` : '';
  if (schema === root.definitions?.block)
    return `${lowerFirst(optionLabel(item.type, schema))} block${called}`;
  const plural = lowerFirst(list.endsWith('.json') ? fileLabel(list) : labelOf(list));
  const noun = entry ? 'entry' : (ITEM_NOUNS.get(list) ?? plural.replace(/s$/, ''));
  return `${schema.properties?.question ? 'question' : noun}${called || ` ${index + 1}`}`;
}

/** A form shows a colour's field with a swatch. A sentence has to say so. */
function fieldName(key: string, { schema }: Slot): string {
  const name = lowerFirst(labelOf(key, schema));
  return schema['x-kind'] === 'colour' && !name.includes('colour') ? `${name} colour` : name;
}

/** What the place belongs to, and how many steps of the path that takes. */
function subjectOf(vocabulary: Vocabulary, start: Stop, file: string, path: JsonPath): [string, number] {
  const [first, second] = path;
  if (isPageFile(file)) {
    const title = itemLabel(start.value, vocabulary.languages?.[0] ?? 'en');
    return [
      title ? `Page ${quoted(title)}` : `Page ${pathOfPageFile(file)}`,
      Number(first === 'blocks' && path.length > 1),
    ];
  }
  if (file.startsWith('assets/')) return ['Pictures and files', 0];
  if (typeof first === 'number')
    return [upperFirst(itemName(vocabulary, stopAfter(start, first), file, first)), 1];
  if (file === 'layout.json') {
    if (first === 'landing') return ['Home page', 1];
    if (first === 'lottoLanding') return ['Lottery home page', 1];
    if (first === 'menus' && second) return [`${upperFirst(String(second))} menu`, 2];
    if (first === 'builtInPages' && second)
      return [`${BUILT_INS.pages.find((page) => page.path === second)?.title ?? second} page`, 2];
  }
  return [fileLabel(file, start.slot.schema), 0];
}

/** The files whose keys are not in a schema. */
function ownSteps({ flags = {} }: Vocabulary, file: string, [first, second]: JsonPath): string[] | undefined {
  if (file.startsWith('assets/')) return [`file ${quoted(fileLabel(file))}`];
  if (file === STYLES_FILE) return [];
  if (file === FLAGS_FILE)
    return first === 'enabled' && second ? [`"${flags[second]?.meaning ?? second}"`] : [];
  if (!file.startsWith('locales/')) return undefined;
  return first === undefined ? [] : [`the text for "${englishSource(String(first)) ?? first}"`];
}

/** Names a place whose path has keys and indexes, as a problem's has. */
export function namePath(vocabulary: Vocabulary, site: SiteFiles, file: string, path: JsonPath): PlaceName {
  let stop = startOf(vocabulary, site, file);
  const [subject, used] = subjectOf(vocabulary, stop, file, path);
  const own = ownSteps(vocabulary, file, path);
  if (own) return { subject, steps: own };

  const steps: string[] = [];
  for (const [depth, step] of path.entries()) {
    const parent = stop;
    stop = stopAfter(parent, step);
    if (depth < used) continue;
    const list = path[depth - 1] ?? file;
    if (parent.slot.schema['x-localised'])
      steps.push(`${steps.pop() ?? ''} (${languageLabel(String(step))})`);
    else if (typeof step === 'number')
      steps.push(itemName(vocabulary, stop, typeof list === 'number' ? 'cells' : list, step));
    else if (step === ORDER) steps.push('order');
    else if (typeof path[depth + 1] !== 'number' && step !== optionTextKey(parent))
      steps.push(fieldName(step, stop.slot));
  }
  return { subject, steps };
}

/** A place's path with an index for each id. An item that the site lacks is one past the list's end. */
export function indexedPath(vocabulary: Vocabulary, site: SiteFiles, { file, path }: ValuePlace): JsonPath {
  let stop = startOf(vocabulary, site, file);
  return path.map((key) => {
    const { root, schema } = stop.slot;
    const idKey = schema.items && key !== ORDER && itemIdOf(slotOf(root, schema.items).schema)?.key;
    const items: unknown[] = Array.isArray(stop.value) ? stop.value : [];
    const index = items.findIndex((item) => idKey && isPlainObject(item) && item[idKey] === key);
    const step = idKey ? (index < 0 ? items.length : index) : key;
    stop = stopAfter(stop, step);
    return step;
  });
}

export function formatPlace({ subject, steps }: PlaceName): string {
  return steps.length > 0 ? `${subject}: ${steps.join(' › ')}` : subject;
}

/** Such as `Promotion "Welcome": heading (German)`. Items are named as `site` has them. */
export function describePlace(vocabulary: Vocabulary, site: SiteFiles, place: ValuePlace): string {
  return formatPlace(namePath(vocabulary, site, place.file, indexedPath(vocabulary, site, place)));
}
