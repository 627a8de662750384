import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Option } from 'commander';
import { DatabaseUnusable } from '@/server/platform/db/database';
import type { DatabaseSettings } from '@/server/platform/db/open-database';
import { changesBeyondFolder } from '@/server/tenants/published/beyond-folder';
import type { PublishedSource } from '@/server/tenants/published/with-published';
import type { LoadedFolder } from '@/server/tenants/serving/load-tenant';
import { counted } from '@/shared/english-phrases';
import { runTask } from './database-options';

export interface PublishedOptions extends DatabaseSettings {
  folder?: boolean;
}

export function folderOption(): Option {
  return new Option('--folder', 'read the folders alone, without what has been published in the Studio');
}

/** For these brands and every family, or for all. Throws `DatabaseUnusable`. */
export async function readPublished(
  settings: DatabaseSettings,
  brandIds?: string[],
): Promise<PublishedSource> {
  const { publications, assets } = await runTask(settings, 'readPublishedSnapshot', brandIds);
  const bySite = new Map(publications.map((publication) => [publication.site, publication]));
  return {
    publicationOf: (site) => bySite.get(site),
    readAsset: (key) => Promise.resolve(assets.get(key) ?? Buffer.alloc(0)),
  };
}

const warned = new WeakSet<PublishedOptions>();

/** With no database there is nothing. One that cannot be used must not stop a question about a folder, so it is warned of. */
export async function publishedIfAny(
  options: PublishedOptions,
  brandIds?: string[],
): Promise<PublishedSource | undefined> {
  const hasDatabase = Boolean(options.databaseUrl?.trim()) || existsSync(join(options.dataDir, 'database'));
  if (options.folder || !hasDatabase || warned.has(options)) return undefined;
  try {
    return await readPublished(options, brandIds);
  } catch (error) {
    if (!(error instanceof DatabaseUnusable)) throw error;
    console.error(
      `marquee: Only the folders are read, without anything published in the Studio. ${error.message}`,
    );
    warned.add(options);
    return undefined;
  }
}

/** How a brand differs from its folders, as sentences. */
export function publishedNotes(
  { id, families, settlements }: LoadedFolder,
  published?: PublishedSource,
): string[] {
  return [id, ...families.map(({ name }) => name)].flatMap((site) => {
    const settlement = settlements.find((each) => each.site === site);
    const pending = changesBeyondFolder(site, settlements, published);
    const lapsed = [...new Set(settlement?.lapsed.map(({ file }) => file))];
    return [
      pending > 0 && `With ${counted(pending, 'change')} published for ${site}, which --folder leaves out.`,
      lapsed.length > 0 &&
        `The folder of ${site} has later edits that replace published changes, in ${lapsed.join(', ')}.`,
    ].filter((note) => note !== false);
  });
}
