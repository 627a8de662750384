import { BRAND_FILES_PATH } from '@/shared/pictures/picture-urls';
import type { JsonPath } from '@/shared/tenant/findings';
import { ENGLISH } from '@/shared/wording/english';
import { assetKindOf } from './asset-kinds';
import { assetFile } from './asset-names';
import type { ValuePlace } from './changes';
import {
  indexedPath,
  itemName,
  lowerFirst,
  optionTextKey,
  quoted,
  startOf,
  type Stop,
  stopAfter,
  upperFirst,
  type Vocabulary,
} from './describe-place';
import { labelOf, languageLabel, optionLabel, plainText } from './labels';
import { ORDER } from './members';
import type { SiteFiles } from './site-files';

/** A value for people. `text` is someone's own words; `words` are ours, such as "on" or "Wide". */
export interface ShownValue {
  kind: 'none' | 'text' | 'words' | 'colour' | 'picture';
  text: string;
  /** A picture's address. */
  url?: string;
  /** What is in a page, a block or the like. `text` has the same on one line. */
  parts?: ShownPart[];
}

interface ShownPart {
  label: string;
  value: ShownValue;
}

export const NOT_SET: ShownValue = { kind: 'none', text: 'not set' };
const EMPTY: ShownValue = { kind: 'none', text: 'empty' };

/** Where a link leads and which picture is shown matter as much as the words. */
function wordsOfHtml(html: string): string {
  return plainText(
    html
      .replace(/<a\b[^<>]*?\bhref=["']([^"'<>]*)[^<>]*>/gi, '[link to $1] ')
      .replace(/<img\b[^<>]*?\bsrc=["']([^"'<>]*)[^<>]*>/gi, ' [picture $1] '),
  );
}

/** What players read where a brand has no wording of its own. Only the English is at hand. Undefined for other files. */
export function standardWording(file: string, [key]: JsonPath, own?: unknown): ShownValue | undefined {
  if (!file.startsWith('locales/') || key === undefined) return undefined;
  const text = file === 'locales/en.json' && Object.hasOwn(ENGLISH, key) ? ENGLISH[key] : undefined;
  return text && text !== own ? { kind: 'text', text } : { kind: 'none', text: 'the standard wording' };
}

export function showAsset(name: string, key: unknown): ShownValue {
  if (typeof key !== 'string' || assetKindOf(key) !== 'image') return { kind: 'words', text: name };
  return { kind: 'picture', text: name, url: BRAND_FILES_PATH + key };
}

function showString(
  { flags }: Vocabulary,
  site: SiteFiles,
  { slot: { schema } }: Stop,
  text: string,
): ShownValue {
  const kind = schema['x-kind'];
  if (schema.enum) return { kind: 'words', text: optionLabel(text, schema) };
  if (kind === 'html') return { kind: 'text', text: wordsOfHtml(text) };
  if (kind === 'colour' || (kind === 'background' && text.startsWith('#'))) return { kind: 'colour', text };
  if (kind === 'image' || kind === 'background') return showAsset(text, site[assetFile(text)]);
  if (kind === 'language') return { kind: 'words', text: languageLabel(text) };
  if (kind === 'flagId') return { kind: 'words', text: flags?.[text]?.meaning ?? text };
  if (kind === 'dateTime')
    return { kind: 'words', text: text.replace('T', ' at ').replace(/(:00)?(\.000)?Z$/, ' UTC') };
  return { kind: kind === 'amount' ? 'words' : 'text', text };
}

export function formatValue({ kind, text }: ShownValue): string {
  return kind === 'text' ? quoted(text) : text;
}

function showPlain(vocabulary: Vocabulary, site: SiteFiles, stop: Stop): ShownValue | undefined {
  const { value } = stop;
  if (value === undefined || value === null) return NOT_SET;
  if (typeof value === 'string') return showString(vocabulary, site, stop, value);
  if (typeof value === 'boolean') return { kind: 'words', text: value ? 'on' : 'off' };
  if (typeof value === 'number') return { kind: 'words', text: String(value) };
  if (!Array.isArray(value) || value.some(Array.isArray)) return undefined;
  const items = value.map((_, index) => showPlain(vocabulary, site, stopAfter(stop, index)));
  if (!items.every((item) => item !== undefined)) return undefined;
  return items.length > 0 ? { kind: 'words', text: items.map(formatValue).join(', ') } : EMPTY;
}

/** Every plain value inside, so that nothing in an added page or banner goes unread. */
function partsOf(
  vocabulary: Vocabulary,
  site: SiteFiles,
  stop: Stop,
  key: string,
  steps: string[],
): ShownPart[] {
  const plain = showPlain(vocabulary, site, stop);
  if (plain) return [{ label: upperFirst(steps.join(' › ')), value: plain }];
  const textKey = optionTextKey(stop);
  if (textKey)
    return partsOf(vocabulary, site, stopAfter(stop, textKey), textKey, steps.length > 0 ? steps : ['text']);
  const { root, schema } = stop.slot;
  const [isBlock, tag] = [schema === root.definitions?.block, schema.discriminator?.propertyName];
  const inside = Array.isArray(stop.value) ? [...stop.value.keys()] : Object.keys(stop.value as object);
  const parts = inside.flatMap((step) => {
    const child = stopAfter(stop, step);
    if (typeof step === 'number') {
      const name = itemName(vocabulary, child, key, step).replace(
        / ".*"$/s,
        child.slot.schema.oneOf ? '' : ` ${step + 1}`,
      );
      const outer = Array.isArray(child.value) || key !== 'cells' ? steps.slice(0, -1) : steps;
      return partsOf(vocabulary, site, child, 'cells', [...outer, name]);
    }
    if (step === 'id' || (isBlock && step === tag)) return [];
    const own = schema['x-localised']
      ? [...steps.slice(0, -1), `${steps.at(-1) ?? 'text'} (${languageLabel(step)})`]
      : [...steps, lowerFirst(labelOf(step, child.slot.schema))];
    const named = step === tag ? { ...child, value: optionLabel(child.value, schema) } : child;
    return partsOf(vocabulary, site, named, step, own);
  });
  const bare: ShownPart = {
    label: upperFirst(steps.join(' › ')),
    value: { kind: 'none', text: 'default settings' },
  };
  return parts.length === 0 && steps.length > 0 ? [bare] : parts;
}

export function showValue(vocabulary: Vocabulary, site: SiteFiles, stop: Stop, key = 'items'): ShownValue {
  const plain = showPlain(vocabulary, site, stop);
  if (plain) return plain;
  const parts = partsOf(vocabulary, site, stop, key, []);
  const text = parts.map(({ label, value }) => `${label}: ${formatValue(value)}`).join('; ');
  return parts.length > 0 ? { kind: 'words', text, parts } : EMPTY;
}

/** A value that belongs at `place`, such as one side of a clash. `site` has the pictures and items that it names. */
export function describeValue(
  vocabulary: Vocabulary,
  site: SiteFiles,
  place: ValuePlace,
  value: unknown,
): ShownValue {
  const { file, path } = place;
  if (value === undefined) return standardWording(file, path) ?? NOT_SET;
  if (file.startsWith('assets/')) return showAsset(file.slice('assets/'.length), value);
  const stopAt = (steps: readonly string[]): Stop =>
    indexedPath(vocabulary, site, { file, path: steps }).reduce(stopAfter, startOf(vocabulary, site, file));
  if (path.at(-1) !== ORDER || !Array.isArray(value))
    return showValue(vocabulary, site, { slot: stopAt(path).slot, value }, path.at(-1) ?? file);
  const names = value.map((id, index) =>
    itemName(vocabulary, stopAt([...path.slice(0, -1), String(id)]), path.at(-2) ?? file, index),
  );
  return { kind: 'words', text: names.join(', ') };
}
