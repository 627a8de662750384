import type { Db } from '@/server/platform/db/database';
import { statement } from '@/server/platform/db/statement';
import { lockUploads } from './keep-upload';

/** Time for an editor who was offline to save the draft that names an upload. */
const GRACE_MS = 7 * 24 * 60 * 60_000;

const selectDue = statement(
  'due_upload',
  'select key from tenant_assets where uploaded_at < $1::timestamptz limit 1',
);

/** One that is still needed is looked at again after as long. A family's change may be in no brand's revision. */
const renewNeeded = statement(
  'renew_uploads',
  `update tenant_assets set uploaded_at = $2::timestamptz
   where uploaded_at < $1::timestamptz and key in (
     select (regexp_matches(files, '[0-9a-f]{24}[.][a-z0-9]+', 'g'))[1]
     from (select edited::text from drafts union all select changes::text from publications
       union all select files::text from site_history) as naming (files))`,
);

const deleteOwners = statement<{ key: string }>(
  'forget_uploads',
  'delete from tenant_assets where uploaded_at < $1::timestamptz returning key',
);

const deleteUnowned = statement(
  'delete_uploads',
  'delete from brand_files where key = any($1) and key not in (select key from tenant_assets where key = any($1))',
);

/** Deletes the uploads that no revision has had and that no draft or published change names. */
export async function sweepUploads(db: Db, nowMs: number): Promise<void> {
  const [dueBefore, now] = [nowMs - GRACE_MS, nowMs].map((ms) => new Date(ms).toISOString());
  if ((await selectDue(db, dueBefore)).length === 0) return;
  await db.transaction(async (tx) => {
    await lockUploads(tx);
    await renewNeeded(tx, dueBefore, now);
    await deleteUnowned(
      tx,
      (await deleteOwners(tx, dueBefore)).map(({ key }) => key),
    );
  });
}
