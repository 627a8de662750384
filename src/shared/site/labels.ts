import { type LocalisedText, localise } from '@/shared/tenant/localised-text';
import { isPlainObject, type SchemaNode, shapeOf } from '@/shared/tenant/schemas/schema-node';
import { FLAGS_FILE, STYLES_FILE } from './site-files';

/** Keys that mean the same in every schema. Any other that needs better words than its own gets a `title` there. */
const KEY_LABELS = new Map([
  ['alt', 'Picture description'],
  ['art', 'Generated art'],
  ['content', 'Text'],
  ['endsAt', 'Ends'],
  ['eyebrow', 'Line above the heading'],
  ['focus', 'Focal point'],
  ['html', 'Text'],
  ['id', 'Reference name'],
  ['image', 'Picture'],
  ['phoneImage', 'Picture on phones'],
  ['startsAt', 'Starts'],
  ['title', 'Heading'],
  ['when', 'Who sees it, and when'],
]);

const FILE_LABELS = new Map([
  ['theme.json', 'Theme'],
  [STYLES_FILE, 'Custom styles'],
  ['layout.json', 'Layout and menus'],
  [FLAGS_FILE, 'Features'],
  ['register.json', 'Registration form'],
]);

const MAX_NAME_LENGTH = 80;

/** "callToAction" and "call-to-action" are "Call to action". */
function wordsOf(name: string): string {
  const words = name
    .replace(/([a-z])([A-Z\d])/g, '$1 $2')
    .replace(/[-_]+/g, ' ')
    .toLowerCase()
    .replace(/\b(vip|faq|qr|qq|id)\b/g, (initials) => initials.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** What people call the value under `key`. */
export function labelOf(key: string, schema?: SchemaNode): string {
  return schema?.title ?? KEY_LABELS.get(key) ?? wordsOf(key);
}

/** What people call one of an enum's values, or one of the shapes of a `variants` schema, such as a block's type. */
export function optionLabel(value: unknown, schema: SchemaNode = {}): string {
  const [name, labels] = [String(value), schema['x-labels'] ?? {}];
  const shape = shapeOf(schema, value);
  if (shape !== schema && shape.title) return shape.title;
  return (Object.hasOwn(labels, name) && labels[name]) || wordsOf(name);
}

/** What people call a type of block, given the schema of a page or of layout.json. */
export function blockLabel(type: string, root?: SchemaNode): string {
  return optionLabel(type, root?.definitions?.block);
}

/** A language's name in English, which is the back office's language. */
export function languageLabel(tag: string): string {
  if (tag === '*') return 'Other languages';
  try {
    return new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}

/** What people call a site file. */
export function fileLabel(file: string, schema?: SchemaNode): string {
  const [folder, ...rest] = file.split('/');
  const name = rest.join('/').replace(/\.json$/, '');
  if (folder === 'pages') return `Page /${name}`;
  if (folder === 'locales') return `Wording in ${languageLabel(name)}`;
  if (folder === 'assets') return rest.join('/');
  return FILE_LABELS.get(file) ?? schema?.title ?? wordsOf(name || file.replace(/\.\w+$/, ''));
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", nbsp: ' ' };

/** The words of a piece of HTML, to be shown as text. */
export function plainText(html: string): string {
  return html
    .replace(/<\/?(?:a|b|i|u|s|em|strong|span|sub|sup|small|mark|code)\b[^<>]*>/gi, '')
    .replace(/<[^<>]*>/g, ' ')
    .replace(/&(amp|lt|gt|quot|#39|nbsp);/g, (entity, name: string) => ENTITIES[name] ?? entity)
    .replace(/\s+/g, ' ')
    .trim();
}

const NAMING_KEYS = ['title', 'question', 'label', 'text', 'summary', 'caption', 'content', 'html', 'alt'];

/** The words by which people know an item of a list, such as a banner's heading. Undefined if it has none. */
export function itemLabel(item: unknown, language: string): string | undefined {
  if (!isPlainObject(item)) return undefined;
  for (const key of NAMING_KEYS) {
    const value = item[key];
    if (typeof value !== 'string' && !isPlainObject(value)) continue;
    const text: unknown = localise(value as LocalisedText, language, language);
    if (typeof text !== 'string') continue;
    const words = key === 'content' || key === 'html' ? plainText(text) : text.trim();
    if (words.length > MAX_NAME_LENGTH) return `${words.slice(0, MAX_NAME_LENGTH).trimEnd()}…`;
    if (words) return words;
  }
  return undefined;
}
