import type { StudioInfo } from '@/shared/features/studio/endpoints/drafts';
import type { SiteFiles } from '@/shared/site/site-files';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { asList } from '../form/field-props';
import { shownValue, withEdit } from '../state/site-values';
import { contentFilesOf, itemOf } from './content-lists';

const SCHEDULE_KEYS = ['announcedAt', 'startsAt', 'endsAt'];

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
    const item = items[index];
    if (!isPlainObject(item)) continue;
    const running = Object.fromEntries(Object.entries(item).filter(([key]) => !SCHEDULE_KEYS.includes(key)));
    const shown = slot.schema['x-form']?.takesTurns
      ? [running]
      : items.map((each, at) => (at === index ? running : each));
    return withEdit({ files, live: files, defaults }, file, path, shown);
  }
  return files;
}
