import { eq } from 'drizzle-orm';
import type { Db } from '@/server/platform/db/database';
import { changedFiles } from '@/shared/site/changes';
import type { PastRevision } from '../sources/stored-revisions';
import { siteHistory } from './tables';

export interface FamilyRevision extends Omit<PastRevision, 'source'> {
  /** The files that differ from the revision before. */
  changes: string[];
}

/** As `listRevisions`, for a family, whose revisions are kept only in its history. Oldest first. */
export async function listFamilyRevisions(db: Db, family: string): Promise<FamilyRevision[]> {
  const entries = await db
    .select()
    .from(siteHistory)
    .where(eq(siteHistory.tenantId, family))
    .orderBy(siteHistory.position);
  const firsts = entries.filter(
    (entry) => entries.find(({ revision }) => revision === entry.revision) === entry,
  );
  return firsts.map(({ revision, createdAtMs, files }, index) => ({
    revision,
    firstServedAtMs: createdAtMs,
    served: revision === entries.at(-1)?.revision,
    changes: index === 0 ? [] : Object.keys(changedFiles(firsts[index - 1]?.files ?? {}, files ?? {})),
    events: entries.filter((entry) => entry.revision === revision),
  }));
}
