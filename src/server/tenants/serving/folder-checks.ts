import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Problem } from '@/shared/tenant/findings';
import type { CompileOptions } from '../compile/compile-tenant';
import type { FamilyReading } from '../sources/family-folders';
import type { Tenant, TenantSource } from '../tenant';
import { type LoadedFolder, type LoadOptions, loadTenant, restoreTenant } from './load-tenant';
import { missingFiles } from './missing-files';
import type { RevisionStore } from './revision-store';

export interface CheckOptions extends CompileOptions, Pick<LoadOptions, 'published'> {
  /** Without one, nothing outlives the process. */
  store?: RevisionStore;
  /** Errors that a folder cannot show by itself. They refuse the revision like any other. */
  checkAgainstLedger?: (tenants: Tenant[]) => Promise<Problem[]>;
}

/** A folder that has had every check that does not depend on the other folders. */
export interface CheckedFolder extends LoadedFolder {
  /** What its last good revision has and it lacks. */
  missingFiles: string[];
  /** That revision, if it was asked for and can be served. */
  lastGood?: Tenant;
}

export interface History {
  /** The revision that this process is serving. */
  served: (id: string) => Tenant | undefined;
  /** The revision of a removed tenant that was last served on one of the folder's domains. */
  removedFrom: (folder: LoadedFolder) => Tenant | undefined;
  /** The files of the layers of a tenant's last good revision, if it had families. */
  layerFiles: (id: string) => readonly string[] | undefined;
  /** At start-up, the name of the stored revision that is to be served again. */
  toRestore?: (id: string) => string | undefined;
}

/** Loads a batch of folders, and checks them against the ledger and their last good revisions. Throws if the database fails. */
export async function checkFolders(
  directory: string,
  ids: readonly string[],
  { served, removedFrom, layerFiles, toRestore }: History,
  options: CheckOptions & { families: FamilyReading },
): Promise<CheckedFolder[]> {
  const folders: LoadedFolder[] = [];
  // One at a time: all at once leaves the heap fragmented, by 60 kB a tenant, and holds requests up for longer.
  for (const id of ids) {
    const folder = await loadTenant(join(directory, id), options);
    folders.push(folder);
    // A family's files are in memory, so nothing else would let requests in while all its brands are compiled.
    if (folder.families.length > 0) await nextTurn();
  }
  const isUnchanged = ({ id, tenant }: LoadedFolder): boolean =>
    !!tenant && tenant.revision === toRestore?.(id);
  const [ledgerErrors = [], stored] = await Promise.all([
    options.checkAgainstLedger?.(folders.flatMap(({ tenant }) => tenant ?? [])),
    options.store?.lastSources(
      folders.filter((each) => !served(each.id) && !isUnchanged(each)).map(({ id }) => id),
    ),
  ]);

  async function check(folder: LoadedFolder): Promise<CheckedFolder> {
    const { id } = folder;
    const errors = ledgerErrors.filter(({ tenant }) => tenant === id);
    const tenant = errors.length > 0 ? undefined : folder.tenant;
    // A folder that takes over a removed tenant's domain may be that tenant under a new name, still being copied.
    const own = served(id) ?? stored?.get(id);
    const former = own ? undefined : removedFrom(folder);
    const last: TenantSource | undefined = own ?? former;
    const paths = layerFiles(former?.id ?? id);
    // A folder that means what it did has lost nothing, wherever its values are now.
    const isComplete = !tenant || !last || tenant.revision === served(id)?.revision;
    const missing = isComplete
      ? []
      : missingFiles(
          { source: last, paths },
          { source: tenant, paths: folder.isLayered || paths ? folder.fileNames : [] },
          options.definitions,
        );
    const restored =
      last && toRestore?.(id) ? await restoreTenant(join(directory, id), last, options) : undefined;
    return {
      ...folder,
      tenant,
      problems: [...folder.problems, ...errors],
      missingFiles: [
        ...new Set([
          ...missing,
          ...(tenant && last ? folder.settlements : []).flatMap((each) => each.missingFiles),
        ]),
      ],
      lastGood: isUnchanged(folder) ? folder.tenant : restored,
    };
  }
  return Promise.all(folders.map(check));
}
