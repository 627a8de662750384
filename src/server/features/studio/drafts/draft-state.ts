import type { CallContext } from '@/server/platform/context';
import { timestampFields } from '@/server/platform/date-text';
import { isFamily } from '@/server/tenants/compile/layer';
import type { DraftState, DraftSummary } from '@/shared/features/studio/endpoints/drafts';
import { problemsOfSite } from '../sites/site-problems';
import { studioOf } from '../sites/studio';
import type { DraftRow } from '../tables';
import type { OpenDraft } from './open-draft';

export function momentOf(epochMs: number, context: CallContext): DraftSummary['updated'] {
  const { createdAt, dateStr } = timestampFields(epochMs, context);
  return { at: createdAt, dateStr };
}

export function summaryOf(row: DraftRow, context: CallContext): DraftSummary {
  const { id, tenantId: site, name, status, author, editors, startedFrom } = row;
  return {
    id,
    site,
    name,
    status,
    author,
    editors,
    startedFrom,
    changedFiles: Object.keys(row.edited),
    approvedBy: row.approvedBy ?? undefined,
    updated: momentOf(row.updatedAtMs, context),
  };
}

/** `version` is the one that the caller has. */
export async function stateOf(
  draft: OpenDraft,
  context: CallContext,
  asked: { version?: string; everyBrand?: boolean } = {},
): Promise<DraftState> {
  const { row, live, files, edited, clashes, version } = draft;
  const studio = studioOf(context);
  const brands = asked.everyBrand ? studio.brandsOf(live.id) : [studio.brand];
  const reached = isFamily(live.id) ? context.sites.brandsBelow(live.id) : [context.tenant];
  return {
    ...summaryOf({ ...row, edited }, context),
    version,
    content: asked.version === version ? undefined : { live: live.files, edited },
    clashes,
    problems: await problemsOfSite(studio, live, files, brands),
    requiresApproval: reached.some(({ operations }) => operations.studio?.requireApproval),
  };
}
