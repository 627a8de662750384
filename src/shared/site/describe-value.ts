import { BRAND_FILES_PATH } from '@/shared/pictures/picture-urls';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { assetKindOf } from './asset-kinds';
import { assetFile } from './asset-names';
import type { ValuePlace } from './changes';
import {
  indexedPath,
  itemName,
  lowerFirst,
  startOf,
  type Stop,
  stopAfter,
  type Vocabulary,
} from './describe-place';
import { labelOf, languageLabel, optionLabel, plainText } from './labels';
import { ORDER } from './members';
import type { SiteFiles } from './site-files';

/** A value for people. `text` is someone's own words; `words` are ours, such as "on" or "Wide". */
export interface ShownValue {
  kind: 'none' | 'text' | 'words' | 'colour' | 'picture';
  text: string;
  /** A picture's address, or that of the first picture inside the value. */
  url?: string;
}

export const NOT_SET: ShownValue = { kind: 'none', text: 'not set' };

/** Where a link leads and which picture is shown matter as much as the words. */
function wordsOfHtml(html: string): string {
  return plainText(
    html
      .replace(/<a\b[^<>]*?\bhref=["']([^"'<>]*)[^<>]*>/gi, '[link to $1] ')
      .replace(/<img\b[^<>]*?\bsrc=["']([^"'<>]*)[^<>]*>/gi, ' [picture $1] '),
  );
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
  return kind === 'text' ? `"${text}"` : text;
}

/** Anything with parts is spelled out on one line, so that nothing in an added page or banner goes unread. */
export function showValue(vocabulary: Vocabulary, site: SiteFiles, stop: Stop, key = 'items'): ShownValue {
  const { value, slot } = stop;
  if (value === undefined || value === null) return NOT_SET;
  if (typeof value === 'string') return showString(vocabulary, site, stop, value);
  if (typeof value === 'boolean') return { kind: 'words', text: value ? 'on' : 'off' };
  if (typeof value === 'number') return { kind: 'words', text: String(value) };

  const tag = slot.schema.discriminator?.propertyName;
  const isBlock = slot.schema === slot.root.definitions?.block;
  const steps = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
  const parts = steps
    .filter((step) => step !== 'id' && !(isBlock && step === tag))
    .map((step) => {
      const child = stopAfter(stop, step);
      const { text, url, kind } = showValue(vocabulary, site, child, typeof step === 'string' ? step : key);
      const words = step === tag ? optionLabel(child.value, slot.schema) : formatValue({ kind, text });
      const inner = isPlainObject(child.value) ? `(${words})` : words;
      if (typeof step === 'string') {
        const label = slot.schema['x-localised']
          ? languageLabel(step)
          : lowerFirst(labelOf(step, child.slot.schema));
        return { url, text: `${label}: ${inner}` };
      }
      if (!isPlainObject(child.value) || child.slot.schema['x-localised']) return { url, text: inner };
      const name = itemName(vocabulary, child, key, step).replace(/ ".*"$/, '');
      return { url, text: kind === 'none' ? name : `${name} ${inner}` };
    });
  if (parts.length === 0) return { kind: 'none', text: 'empty' };
  return {
    kind: 'words',
    text: parts.map(({ text }) => text).join(', '),
    url: parts.find(({ url }) => url)?.url,
  };
}

/** A value that belongs at `place`, such as one side of a clash. `site` has the pictures and items that it names. */
export function describeValue(
  vocabulary: Vocabulary,
  site: SiteFiles,
  place: ValuePlace,
  value: unknown,
): ShownValue {
  const { file, path } = place;
  if (value === undefined) return NOT_SET;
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
