import { eq, type SQL, sql } from 'drizzle-orm';
import { fillNameKeys } from '@/server/features/accounts/store/name-search';
import { type Person, verifiedHashesOf } from '@/server/features/protection/identity-hashes';
import { groupIntoPersons } from '@/server/features/protection/persons';
import { spreadExclusions } from '@/server/features/protection/restriction';
import { type Database, DatabaseUnusable, type Db } from '@/server/platform/db/database';
import { migrate } from '@/server/platform/db/migrate';
import { rewriteColumn } from '@/server/platform/db/rewrite-column';
import { queryRows } from '@/server/platform/db/rows';
import { serverKeys } from '@/server/platform/db/tables';
import { HASH_KEY, type KeyedDatabase, Keyring } from '@/server/platform/keys/keyring';
import { Sealer, type SecretKeys } from '@/server/platform/keys/sealer';
import { SERVER_FEATURES } from './features';

const SEALED_COLUMNS = [
  ['server_keys', 'secret'] as const,
  ...SERVER_FEATURES.flatMap(({ sealedColumns = [] }) => sealedColumns),
];

const HASH_COLUMNS = [
  ['safeguards', 'identity_hashes'],
  ['exclusions', 'identity_hashes'],
] as const;

function startsWithNone(column: string, prefixes: readonly string[]): SQL {
  const tests = prefixes.map((prefix) => sql`not starts_with(${sql.identifier(column)}, ${prefix})`);
  return sql.join(tests, sql` and `);
}

async function refuseUnlessOpenable(db: Db, { prefixes }: Sealer): Promise<void> {
  for (const [table, column] of SEALED_COLUMNS) {
    const query = sql`select from ${sql.identifier(table)} where ${startsWithNone(column, prefixes)} limit 1`;
    if ((await queryRows({ db }, query)).length > 0)
      throw new DatabaseUnusable(
        'The database is sealed under another key. Set SECRET_KEY to that one: an embedded database keeps its own in the file secret-key, in its first DATA_DIR. While changing keys, keep the old one in PREVIOUS_SECRET_KEY until "marquee rotate-key" has run.',
      );
  }
}

/**
 * The part of migration 0008 that needs the key. Before it, secrets were plain text and hashes had no key. Resolves to
 * whether there were any.
 */
async function sealPlainData(db: Db, keys: Keyring): Promise<boolean> {
  let count = 0;
  for (const [table, column] of SEALED_COLUMNS)
    count += await rewriteColumn<string>(
      db,
      [table, column],
      startsWithNone(column, keys.prefixes),
      (secret) => keys.seal(secret),
    );
  const keyed = (digests: string[]): string[] => digests.map((each) => keys.hashDigest(each));
  for (const column of HASH_COLUMNS)
    count += await rewriteColumn(db, column, sql`identity_hashes <> '{}'`, keyed);
  count += await rewriteColumn<{ identity_hashes: string[] }>(
    db,
    ['play_archives', 'content'],
    sql`source = 'safeguards'`,
    (row) => ({ ...row, identity_hashes: keyed(row.identity_hashes) }),
  );
  await rewriteColumn<string[], Person>(
    db,
    ['safeguards', 'verified_hashes'],
    sql`identity_hashes <> '{}' and not gone`,
    (person) => verifiedHashesOf(keys, person),
    sql`(select json_build_object('email', email, 'emailVerified', email_verified, 'phone', phone, 'phoneVerified', phone_verified)
      from members m where m.tenant_id = safeguards.tenant_id and m.id = safeguards.member_id)`,
  );
  // What an erased account had verified is not known, so staff may take none of it away.
  await db.execute(sql`update safeguards set verified_hashes = identity_hashes where gone`);
  await groupIntoPersons(db, sql`true`);
  await spreadExclusions(db, sql`now()`, sql`true`);
  return count > 0;
}

/** The embedded database's backup is a copy of its files, which would still hold the rows as they were before. */
async function dropOldRows(db: Db): Promise<void> {
  const steps = [
    'vacuum full',
    'set wal_recycle = off',
    'select pg_switch_wal()',
    'checkpoint',
    'reset wal_recycle',
  ];
  for (const step of steps) await db.execute(sql.raw(step));
}

/** Brings the schema up to date and opens the keys, both or neither. */
export async function prepareDatabase(
  database: Database,
  readKeys: () => SecretKeys,
): Promise<KeyedDatabase> {
  const { keys, hadPlainData } = await database.db.transaction(async (db) => {
    await migrate(db);
    await fillNameKeys(db);
    const secretKeys = readKeys();
    const isSealed = (await db.$count(serverKeys, eq(serverKeys.name, HASH_KEY))) > 0;
    if (isSealed) await refuseUnlessOpenable(db, new Sealer(secretKeys));
    const opened = await Keyring.open(db, secretKeys);
    return { keys: opened, hadPlainData: !isSealed && (await sealPlainData(db, opened)) };
  });
  if (hadPlainData && database.embedded) await dropOldRows(database.db);
  return { ...database, keys };
}

/** Seals under the current key whatever is under a previous one. Resolves to how many secrets that was. */
export function rotateKey(database: Db, secretKeys: SecretKeys): Promise<number> {
  const sealer = new Sealer(secretKeys);
  return database.transaction(async (db) => {
    await refuseUnlessOpenable(db, sealer);
    let count = 0;
    for (const [table, column] of SEALED_COLUMNS)
      count += await rewriteColumn<string>(
        db,
        [table, column],
        startsWithNone(column, sealer.prefixes.slice(0, 1)),
        (secret) => sealer.seal(sealer.unseal(secret)),
      );
    return count;
  });
}
