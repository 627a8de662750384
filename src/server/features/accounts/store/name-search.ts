import { and, type SQL, sql } from 'drizzle-orm';
import type { Db } from '@/server/platform/db/database';
import { rewriteColumn } from '@/server/platform/db/rewrite-column';
import type { Profile } from '@/shared/features/accounts/profile-fields';
import { cleanText } from '@/shared/forms/typed-text';
import { foldForSearch } from '@/shared/name-search';
import { LACKS_NAME_KEY, members } from '../tables';

/** Done here and not in SQL, whose `lower` knows only ASCII in some databases. Joiners are typed by some and not by others. */
function fold(name: string): string {
  return foldForSearch(cleanText(name).replace(/[\u200c\u200d]/g, ''));
}

/** A member's full name and their bank account's holder, as they are searched: "/nguyen van an/". */
export function nameKeyOf({ fullname, payeeName }: Profile = {}): string | null {
  const names = [fullname, payeeName].filter((name) => name !== undefined).map(fold);
  return names.length > 0 ? `/${[...new Set(names)].join('/')}/` : null;
}

/** For members who gave a name before names had keys. `db` must be a transaction. */
export async function fillNameKeys(db: Db): Promise<void> {
  await rewriteColumn<string | null, Profile>(
    db,
    ['members', 'name_key'],
    LACKS_NAME_KEY,
    nameKeyOf,
    sql`profile`,
  );
}

/** Names that hold every word of a search, in any order. `rank` is lowest for the exact name, then for the same run of words. */
export function nameMatch(search: string): { where: SQL | undefined; rank: SQL } {
  const wanted = fold(search);
  const holds = (text: string): SQL => sql`strpos(${members.nameKey}, ${text}) > 0`;
  return {
    where: wanted ? and(...wanted.split(' ').map(holds)) : undefined,
    rank: sql`case when ${holds(`/${wanted}/`)} then 0 when ${holds(wanted)} then 1 else 2 end`,
  };
}
