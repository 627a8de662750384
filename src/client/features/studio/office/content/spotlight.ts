import type { StudioInfo } from '@/shared/features/studio/endpoints/drafts';
import type { SiteFiles } from '@/shared/site/site-files';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { asList } from '../form/field-props';
import { shownValue, withEdit } from '../state/site-values';
import { contentFilesOf, itemOf } from './content-lists';

const SCHEDULE_KEYS = ['announcedAt', 'startsAt', 'endsAt'];

/** The others are ended and not removed, since an item's generated art follows from its place in the list. */
const LONG_AGO = '2000-01-01T00:00:00';

const withoutDates = (item: unknown): object =>
  Object.fromEntries(
    Object.entries(isPlainObject(item) ? item : {}).filter(([key]) => !SCHEDULE_KEYS.includes(key)),
  );

/**
 * The site as the canvas shows it while an item is open: that item runs whatever its dates, and where items take
 * turns it is the only one. This is never saved.
 */
export function withSpotlight(
  { schemas, defaults }: Pick<StudioInfo, 'schemas' | 'defaults'>,
  files: SiteFiles,
  opened: string | undefined,
): SiteFiles {
  for (const { file, path, slot } of contentFilesOf(schemas).flatMap(({ lists }) => lists)) {
    const items = asList(shownValue(files, defaults, file, path));
    const index = items.findIndex((_item, at) => itemOf(file, [...path, at]) === opened);
    if (index < 0) continue;
    const shown = items.map((each, at) => {
      if (at === index) return withoutDates(each);
      return slot.schema['x-form']?.takesTurns ? { ...withoutDates(each), endsAt: LONG_AGO } : each;
    });
    return withEdit({ files, live: files, defaults }, file, path, shown);
  }
  return files;
}
