import { deepEqual } from 'fast-equals';
import type { Handlers } from '@/server/platform/http/feature';
import { readSiteFiles, siteSchemasOf } from '@/server/tenants/published/read-site-files';
import type { BrandReached } from '@/shared/features/studio/endpoints/review';
import { type Change, changedFiles, changesBetween, valueAt, type ValuePlace } from '@/shared/site/changes';
import { FLAGS_FILE, STYLES_FILE } from '@/shared/site/site-files';
import { openDraft } from '../drafts/open-draft';
import { compileSite } from '../sites/compile-site';
import { proposalOf, readLiveSite } from '../sites/live-site';
import { siteFilesAt } from '../sites/past-files';
import { layersOf } from '../sites/site-layers';
import { siteNamed, studioOf } from '../sites/studio';

/** Whether they are one value, or one is inside the other. */
function overlap(one: ValuePlace, other: ValuePlace): boolean {
  return (
    one.file === other.file &&
    one.path.slice(0, other.path.length).every((step, at) => step === other.path[at])
  );
}

/** A brand's style sheet follows its family's without replacing it, and how flags are nested is not a value. */
function canBeOverridden({ file, path }: ValuePlace): boolean {
  return file !== STYLES_FILE && (file !== FLAGS_FILE || path[0] === 'enabled');
}

export const reviewHandlers = {
  async draftReach({ id }, context) {
    const [studio, { live, files }] = [studioOf(context), await openDraft(context, id)];
    const schemas = siteSchemasOf(studio.definitions);
    const changes = changesBetween(schemas, live.files, files).filter(canBeOverridden);
    // Read back as a brand's files are, or cleaning a piece of HTML would pass for an override.
    const proposed = await layersOf(studio, live, proposalOf(studio, live, files));
    const inherited = readSiteFiles(live.id, proposed.layers, studio.definitions).files;
    const reached: BrandReached[] = [];
    for (const brand of studio.brandsOf(live.id)) {
      const { layers } = await compileSite(studio, live, files, brand);
      const own = changesBetween(schemas, inherited, readSiteFiles(brand, layers, studio.definitions).files);
      reached.push({
        id: brand,
        overridden: own.filter((kept) => changes.some((change) => overlap(kept, change))),
      });
    }
    return reached;
  },

  async revisionFiles({ site: asked, revision }, context) {
    const [studio, site] = [studioOf(context), siteNamed(context, asked)];
    const [live, past] = [await readLiveSite(studio, site), await siteFilesAt(studio, site, revision)];
    const [schemas, { inherited }] = [siteSchemasOf(studio.definitions), live.folder];
    const isInherited = (change: Change): boolean =>
      change.was !== undefined && deepEqual(change.was, valueAt(schemas, inherited, change));
    return {
      live: live.files,
      version: live.hash,
      leavesFamily: changesBetween(schemas, live.files, past).some(isInherited),
      restored: changedFiles(live.files, past),
    };
  },
} satisfies Partial<Handlers>;
