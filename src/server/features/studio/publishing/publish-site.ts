import { Refusal } from '@/server/platform/http/refusal';
import { lockPublishing, replacePublication } from '@/server/tenants/published/publications';
import { readSiteFiles } from '@/server/tenants/published/read-site-files';
import type { Publication } from '@/server/tenants/published/with-published';
import type { SiteProblem } from '@/shared/features/studio/endpoints/parts';
import type { SiteFiles } from '@/shared/site/site-files';
import { foundAt } from '@/shared/tenant/findings';
import { compileBrand } from '../sites/compile-site';
import { type LiveSite, proposalOf, readLiveSite } from '../sites/live-site';
import { layersOf, readSiteFolders } from '../sites/site-layers';
import { problemsOfBrand, problemsOfSite, withoutRepeats } from '../sites/site-problems';
import type { Studio } from '../sites/studio';
import { type Publish, PublishRecords } from './publish-records';

/**
 * Runs `work` in a transaction, as the only publish in this site's whole family tree. Two that were each valid alone
 * could otherwise break a brand together.
 */
export async function whilePublishing<T>(
  studio: Studio,
  site: string,
  work: (tx: Studio, live: LiveSite) => Promise<T>,
): Promise<T> {
  // What is published remembers the folder's values, and would lapse when the rest of a copy arrived.
  const [missing] = studio.brandsOf(site).flatMap((brand) => studio.sites.missingFilesOf(brand));
  if (missing) throw new Refusal(409, 'site_incomplete', { 0: missing });
  const [top] = (await readSiteFolders(studio, site)).folders;
  return studio.db.transaction(async (db) => {
    await lockPublishing(db, top?.name ?? site);
    const tx = { ...studio, db };
    return work(tx, await readLiveSite(tx, site));
  });
}

function refuseErrors(problems: readonly SiteProblem[]): void {
  const errors = withoutRepeats(problems.filter(({ severity }) => severity === 'error'));
  if (errors[0]) throw new Refusal(409, 'draft_has_errors', { 0: errors[0].message }, { problems: errors });
}

/** In the normal form that a folder's values are read in, so that each can be told from the folder's later on. */
async function normalProposalOf(tx: Studio, live: LiveSite, files: SiteFiles): Promise<Publication> {
  const { layers } = await layersOf(tx, live, proposalOf(tx, live, files));
  const normal = readSiteFiles(live.id, layers, tx.definitions);
  if (normal.errors.length > 0) refuseErrors(await problemsOfSite(tx, live, files, [tx.brand]));
  return proposalOf(tx, live, normal.files);
}

/**
 * Makes these the site's files, and gives its new revision. Call it from `whilePublishing`: a refusal leaves the
 * transaction to undo whatever has been written.
 */
export async function publishSite(
  tx: Studio,
  live: LiveSite,
  files: SiteFiles,
  publish: Publish,
): Promise<string> {
  const proposal = await normalProposalOf(tx, live, files);
  const records = new PublishRecords(tx, live, proposal);
  const problems: SiteProblem[] = [];
  let needsApproval = false;
  for (const brand of tx.brandsOf(live.id)) {
    const compiled = await compileBrand(tx, live, brand, proposal);
    if (compiled.tenant) await records.add(compiled);
    // What the law sets aside in an old revision is still set aside, and must not stand in the way of going back.
    const isOverruled =
      publish.entry.kind === 'publish' && compiled.problems.some((each) => foundAt(each).isOverruled);
    if (!compiled.tenant || isOverruled) problems.push(...(await problemsOfBrand(tx, live, files, compiled)));
    needsApproval ||= compiled.tenant?.operations.studio?.requireApproval === true;
  }
  refuseErrors(problems);
  if (needsApproval && !publish.approver) throw new Refusal(403, 'approval_needed');
  const entry = needsApproval ? { ...publish.entry, approvedBy: publish.approver } : publish.entry;
  const revision = await records.finish({ ...publish, entry });
  // Last, since the records read what was published before.
  if (!(await replacePublication(tx.db, proposal))) throw new Refusal(409, 'draft_changed');
  return revision;
}
