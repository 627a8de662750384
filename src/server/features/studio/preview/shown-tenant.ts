import type { CallContext } from '@/server/platform/context';
import { Refusal } from '@/server/platform/http/refusal';
import { homesOf } from '@/server/platform/staff-reach';
import { isFamily } from '@/server/tenants/compile/layer';
import type { Tenant } from '@/server/tenants/tenant';
import type { Input } from '@/shared/api/endpoints';
import type { SitePreview } from '@/shared/features/studio/endpoints/previews';
import { isSiteFile, type SiteFiles, withFiles } from '@/shared/site/site-files';
import { findDraft, openDraft, rebased } from '../drafts/open-draft';
import { acceptFiles } from '../sites/accept-files';
import { compileSite } from '../sites/compile-site';
import { type LiveSite, readLiveSite } from '../sites/live-site';
import { siteFilesAt } from '../sites/past-files';
import { problemsOfBrand } from '../sites/site-problems';
import { siteNamed, studioOf } from '../sites/studio';
import { leaveOut } from './leave-out';

interface Shown {
  tenant: Tenant;
  shows: SitePreview['shows'];
}

/** Leaving out a value can break the item that needs it, and that the list around it. */
const MAX_ROUNDS = 5;

/** The brand with as much of these files as compiles. */
async function compileValidPart(
  context: CallContext,
  live: LiveSite,
  whole: SiteFiles,
  familyOnTop = false,
): Promise<Shown> {
  const studio = studioOf(context);
  for (let [round, files] = [0, whole]; round < MAX_ROUNDS; round++) {
    const compiled = await compileSite(studio, live, files, studio.brand, familyOnTop);
    if (compiled.tenant) return { tenant: compiled.tenant, shows: round === 0 ? 'all' : 'validPart' };

    const problems = await problemsOfBrand(studio, live, files, compiled);
    const errors = problems.filter(({ severity, file }) => severity === 'error' && isSiteFile(file));
    if (errors.length === 0) break;
    files = leaveOut(files, live.files, errors);
  }
  return { tenant: context.tenant, shows: 'live' };
}

async function readSite(
  context: CallContext,
  { site, draft, revision }: Input<'previewSite'>,
): Promise<{ live: LiveSite; files: SiteFiles }> {
  if (draft) return openDraft(context, draft);
  const studio = studioOf(context);
  const live = await readLiveSite(studio, siteNamed(context, site));
  return { live, files: revision ? await siteFilesAt(studio, live.id, revision) : live.files };
}

/** What a member of staff has asked to see. */
export async function askedTenant(context: CallContext, input: Input<'previewSite'>): Promise<Shown> {
  const { live, files } = await readSite(context, input);
  const { files: laidOver = {} } = input;
  await acceptFiles(studioOf(context), live, laidOver, files);
  return compileValidPart(
    context,
    live,
    Object.keys(laidOver).length > 0 ? withFiles(files, laidOver) : files,
    input.familyOnTop && isFamily(live.id),
  );
}

/** The draft behind a link, unless it has been published or discarded. */
export async function sharedDraft(context: CallContext, id: string): Promise<Shown | undefined> {
  const studio = studioOf(context);
  try {
    const row = await findDraft(studio, homesOf(context), id);
    if (row.status !== 'open') return undefined;
    const { live, files } = rebased(studio, row, await readLiveSite(studio, row.tenantId));
    return await compileValidPart(context, live, files);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The cause quotes the brand's files, and is for its staff.
    return error.errorCode === 'draft_unknown' ? undefined : { tenant: context.tenant, shows: 'live' };
  }
}
