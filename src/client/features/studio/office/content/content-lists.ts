import { BUILT_INS } from '@/shared/site/built-ins';
import { fileLabel, labelOf } from '@/shared/site/labels';
import type { SiteSchemas } from '@/shared/site/site-files';
import { type Slot, slotOf } from '@/shared/site/slot';
import type { JsonPath } from '@/shared/tenant/findings';
import { isPlainObject, propertiesOf } from '@/shared/tenant/schemas/schema-node';
import { fieldTypeOf } from '../form/field-types';
import type { View } from '../state/view-store';

const FOLDER = 'content/';

export const isContentFile = (file: string): boolean => file.startsWith(FOLDER);

/** A list of things that are edited one at a time: a content file, or a key of one. */
export interface ContentList {
  file: string;
  path: readonly string[];
  slot: Slot;
  title: string;
}

export interface ContentFile {
  file: string;
  slot: Slot;
  title: string;
  lists: ContentList[];
  /** It has more than those lists. */
  hasSettings: boolean;
}

const holdsItems = ({ root, schema }: Slot): boolean =>
  schema.items !== undefined && fieldTypeOf(slotOf(root, schema.items)) === 'group';

export function contentFilesOf(schemas: SiteSchemas): ContentFile[] {
  return Object.entries(schemas.files)
    .filter(([file]) => isContentFile(file))
    .map(([file, root]) => {
      const [slot, title] = [slotOf(root), fileLabel(file, root)];
      if (holdsItems(slot))
        return { file, slot, title, lists: [{ file, path: [], slot, title }], hasSettings: false };
      const keys = Object.entries(root.properties ?? {});
      const lists = keys
        .map(([key, schema]) => ({
          file,
          path: [key],
          slot: slotOf(root, schema),
          title: labelOf(key, schema),
        }))
        .filter((list) => holdsItems(list.slot));
      return { file, slot, title, lists, hasSettings: lists.length === 0 || lists.length < keys.length };
    });
}

/** The view's name for what holds a value: "banners.2", "points.items.0", or "points" for a file's settings. */
export function itemOf(file: string, path: JsonPath): string {
  const depth = path.slice(0, 2).findIndex((step) => typeof step === 'number') + 1;
  return [file.slice(FOLDER.length).replace(/\.json$/, ''), ...path.slice(0, depth)].join('.');
}

/** The view's name for a built-in item that the brand has not replaced. */
export const builtInItemOf = (file: string, index: number): string => `${itemOf(file, [])}.built-in.${index}`;

/** The page that shows an item, and a visitor who can see it there. `persona` stays if that one can. */
export function placeOf({ root, schema }: Slot, item: unknown, persona: View['persona']): Partial<View> {
  const object = isPlainObject(item) ? item : {};
  const hints = propertiesOf(slotOf(root, schema.items ?? {}).schema, object).map(([key, property]) => ({
    ...property['x-form'],
    value: JSON.stringify(object[key] ?? property.default ?? null).replaceAll('"', ''),
  }));
  const own = hints.map(({ pages, value }) => pages?.[value]).find(Boolean);
  const page = (own ?? schema['x-form']?.page)?.replace(
    '{id}',
    typeof object.id === 'string' ? object.id : '',
  );
  const { gate } = BUILT_INS.pages.find(({ path }) => path === page?.replace(/#.*/, '')) ?? {};
  const audience = hints.map(({ audiences, value }) => audiences?.[value]).find(Boolean) ?? gate?.audience;
  return {
    ...(page && { page: page.replace(/#$/, '') }),
    ...(audience && !audience.includes(persona) && { persona: audience[0] }),
  };
}
