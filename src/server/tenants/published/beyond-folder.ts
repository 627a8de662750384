import { deepEqual } from 'fast-equals';
import type { PublishedSource, Settlement } from './with-published';

/** How many of a site's published changes its folder has neither taken over nor ended. */
export function changesBeyondFolder(
  site: string,
  settlements: readonly Settlement[],
  published?: PublishedSource,
): number {
  const { changes = [] } =
    settlements.find((each) => each.site === site) ?? published?.publicationOf(site) ?? {};
  return changes.filter(({ was, value }) => !deepEqual(was, value)).length;
}
