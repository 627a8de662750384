import { and, eq, lte } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { BrandContext } from '@/server/platform/context';
import { forEachRow, type Job } from '@/server/platform/jobs';
import { digest } from '@/server/platform/tokens';
import type { ListedGame } from '@/server/providers/aggregator/contract';
import { aggregatorFor, unlessFailing } from '@/server/providers/brand-providers';
import { AssetStore } from '@/server/tenants/sources/asset-store';
import type { Tenant } from '@/server/tenants/tenant';
import { gamesOf } from '@/shared/features/games/catalogue-rows';
import { type GameIndex, indexGames } from '@/shared/features/games/find-games';
import { sandboxCatalogue } from '@/shared/features/games/sandbox-catalogue';
import type { MeasuredPictures } from '@/shared/pictures/shown-picture';
import { aggregatorLists as lists } from './tables';

const REFRESH_MS = 3_600_000;

const RETRY_MS = 60_000;

const NO_GAMES = indexGames([]);

/** The countries are kept beside the games, which are sent to browsers as they are. */
interface Source extends GameIndex {
  blockedCountries: ReadonlyMap<string, readonly string[]>;
}

function sourceOf(json: string, pictures?: MeasuredPictures): Source {
  const rows = JSON.parse(json) as ListedGame[];
  // A vendor's games mostly have the same long list, so they share one copy of it.
  const copies = new Map(
    rows.map(({ blockedCountries = [] }) => [String(blockedCountries), blockedCountries]),
  );
  const blockedCountries = new Map(
    rows.map((row) => [row.gameCode, copies.get(String(row.blockedCountries)) ?? []]),
  );
  return { ...indexGames(gamesOf(rows, pictures)), blockedCountries };
}

/** By a hash of their content, so brands with the same games share them and their search index. */
const indexes = new LRUCache<string, Source, () => Promise<Source>>({
  maxSize: 500_000,
  sizeCalculation: ({ games }) => games.length + 1,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context: read }) => read(),
});

/** The list of each account that this node last saw. */
const versions = new Map<string, { checkedAtMs: number; version: Promise<string | undefined> }>();

let sandboxGames: GameIndex | undefined;

function accountOf({ providers: { aggregator } }: Tenant): string | undefined {
  return aggregator && !aggregator.sandbox ? digest(...aggregator.account()) : undefined;
}

/** Asks the aggregator if that is due, on whichever node gets there first. A failure keeps the last list. */
async function refreshList(context: BrandContext, account: string): Promise<void> {
  const { db, nowMs } = context;
  const isIts = eq(lists.account, account);
  await db.insert(lists).values({ account, dueAtMs: nowMs }).onConflictDoNothing();
  const claimed = await db
    .update(lists)
    .set({ dueAtMs: nowMs + RETRY_MS })
    .where(and(isIts, lte(lists.dueAtMs, nowMs)))
    .returning({ account: lists.account });
  const games = claimed.length > 0 && (await unlessFailing(context, aggregatorFor(context).listGames()));
  if (!games) return;
  const rows = JSON.stringify(games);
  await db
    .update(lists)
    .set({ rows, version: digest(rows), dueAtMs: nowMs + REFRESH_MS })
    .where(isIts);
}

async function storedVersion({ db }: BrandContext, account: string): Promise<string | undefined> {
  const [list] = await db.select({ version: lists.version }).from(lists).where(eq(lists.account, account));
  return list?.version ?? undefined;
}

/** Undefined until a list has been read. */
async function aggregatorSource(context: BrandContext, account: string): Promise<Source | undefined> {
  const { db, nowMs } = context;
  let known = versions.get(account);
  if (!known || Math.abs(nowMs - known.checkedAtMs) >= 10_000) {
    // A new account's first visitor waits for the list, so as not to find the lobby empty.
    const version = storedVersion(context, account).then(
      (stored) => stored ?? refreshList(context, account).then(() => storedVersion(context, account)),
    );
    versions.set(account, (known = { checkedAtMs: nowMs, version }));
  }
  const version = await known.version;
  const read = async (): Promise<Source> =>
    sourceOf((await db.select().from(lists).where(eq(lists.account, account)))[0]?.rows ?? '[]');
  return version ? indexes.forceFetch(version, { context: read }) : undefined;
}

export function usesSandboxCatalogue({ catalogueKey, providers }: Tenant): boolean {
  return !catalogueKey && providers.aggregator?.sandbox === true;
}

/** All that a brand could offer: its own file, else the aggregator's list, else the sandbox's. */
export async function sourceGames(context: BrandContext): Promise<GameIndex> {
  const { db, tenant } = context;
  const { catalogueKey } = tenant;
  if (catalogueKey)
    return indexes.forceFetch(catalogueKey, {
      context: async () => sourceOf(String(await new AssetStore(db).read(catalogueKey)), tenant.pictures),
    });
  const account = accountOf(tenant);
  if (!account) return (sandboxGames ??= indexGames(sandboxCatalogue()));
  return (await aggregatorSource(context, account)) ?? NO_GAMES;
}

/** By game. They are the aggregator's even where the brand has a list of its own, and undefined until it has given them. */
export async function blockedCountriesOf(
  context: BrandContext,
): Promise<Source['blockedCountries'] | undefined> {
  const account = accountOf(context.tenant);
  return account ? (await aggregatorSource(context, account))?.blockedCountries : new Map();
}

export const refreshGameLists: Job = {
  everyMs: RETRY_MS,
  run(job) {
    const users = new Map(job.brands.tenants.map((tenant) => [accountOf(tenant), tenant.id]));
    const accounts = [...users].flatMap(([account, tenantId]) => (account ? { account, tenantId } : []));
    return forEachRow(job, accounts, (context, { account }) => refreshList(context, account));
  },
};
