import { type Clock, systemClock } from '@/server/platform/clock';
import { limitConcurrency } from '@/server/platform/limit-concurrency';
import { type Problem, problemKey } from '@/shared/tenant/findings';
import { isFamily } from '../compile/layer';
import type { FolderVersion } from '../sources/folder-version';
import { hasFolder, listFamilies, listFolders } from '../sources/tenants-directory';
import type { Tenant } from '../tenant';
import { type CheckedFolder, checkFolders, type CheckOptions, type History } from './folder-checks';
import { type FolderState, FolderStates } from './folder-states';
import { inBatches } from './in-batches';
import { KnownFamilies } from './known-families';
import { layerFilesOf } from './missing-files';
import type { LastServed, NewRevision } from './revision-store';
import { ServedTenants } from './served-tenants';
import type { Sites } from './sites';

export interface RegistryEvent {
  id: string;
  /**
   * `kept`: the folder is broken and its last good revision is served. `refused`: it is broken and none is.
   * `waiting`: it lacks `missingFiles`, which may still be on their way.
   */
  outcome: 'loaded' | 'kept' | 'refused' | 'waiting' | 'removed';
  /** A family's problem comes only with the first of the brands that are loaded together. */
  problems: Problem[];
  missingFiles?: string[];
  isServed: boolean;
}

export interface RegistryOptions extends CheckOptions {
  clock?: Clock;
  onEvent?: (event: RegistryEvent) => void;
}

/** What a server asks of its tenants. */
export type Brands = Sites &
  Pick<TenantRegistry, 'tenants' | 'folderIds' | 'byId' | 'byDomain' | 'problemsOf'>;

interface Choice {
  /** Those to serve. */
  revisions: NewRevision[];
  /** The folders that must wait for missing files. */
  incomplete: CheckedFolder[];
}

function isStored({ tenant, authored }: NewRevision, last?: LastServed): boolean {
  return tenant.revision === last?.revision && authored.fileKeys === last.fileKeys;
}

/** Decides which revision of each tenant is served. */
export class TenantRegistry {
  readonly clock: Clock;
  readonly families: KnownFamilies;
  private readonly served = new ServedTenants();
  private readonly folders: FolderStates;
  /** The revisions of removed tenants, until the store has been told. */
  private readonly unrecordedRemovals = new Map<string, string>();
  /** The files of each last good revision that has families. */
  private readonly layerFiles = new Map<string, readonly string[]>();
  /** The families' problems that the load which is under way has reported. */
  private readonly reported = new Set<string>();

  /** Loads must not overlap, or an older one could land last. */
  private readonly inTurn = limitConcurrency(1);

  constructor(
    readonly directory: string,
    private readonly options: RegistryOptions,
  ) {
    this.clock = options.clock ?? systemClock;
    this.folders = new FolderStates(this.clock);
    this.families = new KnownFamilies(directory, options.definitions);
  }

  get sandbox(): boolean {
    return this.options.sandbox ?? false;
  }

  get tenants(): readonly Tenant[] {
    return this.served.all;
  }

  /** The id of every brand's folder, served or not. */
  get folderIds(): string[] {
    return this.folders.ids;
  }

  get waitingFolders(): FolderState[] {
    return this.folders.waiting;
  }

  byId(id: string): Tenant | undefined {
    return this.served.byId(id);
  }

  byDomain(name: string): Tenant | undefined {
    return this.served.byDomain(name);
  }

  /** The families that a brand extends, nearest first. */
  familiesOf(id: string): string[] {
    return this.families.familiesOf(id);
  }

  /** The served brands that extend a family, at any remove. */
  brandsBelow(family: string): Tenant[] {
    return this.families.brandsBelow(family).flatMap((id) => this.byId(id) ?? []);
  }

  problemsOf(id: string): Problem[] {
    const folder = this.folders.of(id);
    return folder ? [...folder.problems, ...this.served.clashesOf(folder)] : [];
  }

  /** The files that a brand's folder has lost, while they may still be on their way back. */
  missingFilesOf(id: string): string[] {
    return this.folders.of(id)?.missingFiles ?? [];
  }

  /** Whether another folder is waiting for one of this tenant's domains. */
  isContested(id: string): boolean {
    return this.waitingFolders.some(
      (other) => other.id !== id && other.claims.some(({ domain }) => this.byDomain(domain)?.id === id),
    );
  }

  versionOf(id: string): FolderVersion | undefined {
    return isFamily(id) ? this.families.versionOf(id) : this.folders.of(id)?.version;
  }

  /**
   * Tenants that have been served before come first, so that a broken folder keeps its revision and its domains. Then
   * the oldest folder comes first, so that a copy does not take its original's domain.
   */
  async loadAll(): Promise<void> {
    const { store } = this.options;
    const pending = new Set(listFolders(this.directory));
    await store?.published.refresh();
    const last = (await store?.lastServed()) ?? new Map<string, LastServed>();
    for (const [id, { fileKeys }] of last) this.noteFiles(id, fileKeys);
    this.families.refresh(listFamilies(this.directory));
    const servedBefore = [...last.keys()].filter((id) => pending.has(id));
    await inBatches(servedBefore, async (ids, inOrder) => {
      const folders = await this.check(ids, (id) => last.get(id)?.revision);
      const revisions = await inOrder(() => {
        for (const { lastGood } of folders) if (lastGood) this.served.serveIfFree(lastGood);
        // A folder that asks for a new domain has to wait until every tenant has its old ones back.
        const ready = folders.filter((folder) => this.served.holdsAll(folder));
        for (const { id } of ready) pending.delete(id);
        return this.serve(ready, this.choose(ready));
      });
      await store?.recordServed(revisions.filter((each) => !isStored(each, last.get(each.tenant.id))));
      await this.settle(folders, revisions);
    });
    await inBatches([...pending], async (ids, inOrder) => {
      const folders = await this.check(ids);
      // No request is answered yet, so storing can come second, which lets the next batch go ahead.
      const revisions = await inOrder(() => this.serve(folders, this.choose(folders)));
      await store?.recordServed(revisions);
      await this.settle(folders, revisions);
    });
    for (const [id, { revision, removed }] of last)
      if (removed && this.byId(id)) await store?.setRemoved(id, revision, false);
    await this.loadFreedFolders();
  }

  /**
   * Reads these folders again, and for a family that has changed, the brands below it. A brand's that has gone counts as
   * broken. Throws if the database fails.
   */
  load(names: readonly string[]): Promise<void> {
    return this.inTurn(() => this.loadNow(names));
  }

  /** Loads the brands that a publish has reached since they were last loaded. Throws if the database fails. */
  followPublished(): Promise<void> {
    return this.load([]);
  }

  /** Brings one tenant in line with its folder, which may be new, changed or gone. Throws if the database fails. */
  reload(id: string): Promise<void> {
    return this.inTurn(() =>
      isFamily(id) || hasFolder(this.directory, id) ? this.loadNow([id]) : this.remove(id),
    );
  }

  private async loadNow(names: readonly string[]): Promise<void> {
    this.reported.clear();
    const published = this.options.store?.published;
    const reached = ((await published?.unfollowed()) ?? []).flatMap((site) =>
      isFamily(site) ? this.families.brandsBelow(site) : site,
    );
    const others = [
      ...this.families.refresh(names.filter(isFamily)),
      ...reached.filter((id) => this.folders.of(id)),
    ];
    const ids = new Set([
      ...names.filter((name) => !isFamily(name)),
      ...others.filter((id) => hasFolder(this.directory, id)),
    ]);
    await inBatches([...ids], async (batch, inOrder) => {
      const folders = await this.check(batch);
      await inOrder(() => this.storeAndServe(folders));
    });
    published?.markFollowed();
    await this.loadFreedFolders();
  }

  private async remove(id: string): Promise<void> {
    const revision = this.byId(id)?.revision;
    if (revision) this.unrecordedRemovals.set(id, revision);
    this.served.remove(id);
    this.families.setLineage(id, []);
    if (this.folders.forget(id))
      this.options.onEvent?.({ id, outcome: 'removed', problems: [], isServed: false });

    const unrecorded = this.unrecordedRemovals.get(id);
    if (unrecorded) await this.options.store?.setRemoved(id, unrecorded, true);
    this.unrecordedRemovals.delete(id);
    await this.loadFreedFolders();
  }

  private check(ids: readonly string[], toRestore?: History['toRestore']): Promise<CheckedFolder[]> {
    const history: History = {
      served: (id) => this.byId(id),
      removedFrom: (folder) => this.served.formerHolderOf(folder),
      layerFiles: (id) => this.layerFiles.get(id),
      toRestore,
    };
    return checkFolders(this.directory, ids, history, {
      published: this.options.store?.published,
      ...this.options,
      families: this.families.reading(),
    });
  }

  private noteFiles(id: string, fileKeys: string | null): void {
    const paths = layerFilesOf(fileKeys);
    if (paths) this.layerFiles.set(id, paths);
    else this.layerFiles.delete(id);
  }

  private unreportedProblemsOf(id: string): Problem[] {
    const problems = this.problemsOf(id).filter((each) => !this.reported.has(problemKey(each)));
    for (const problem of problems) if (problem.layer) this.reported.add(problemKey(problem));
    return problems;
  }

  private async storeAndServe(folders: readonly CheckedFolder[]): Promise<void> {
    const choice = this.choose(folders);
    // Stored first, so that no page names a picture which the database lacks.
    await this.options.store?.recordServed(choice.revisions);
    await this.settle(folders, this.serve(folders, choice));
  }

  private async settle(folders: readonly CheckedFolder[], served: readonly NewRevision[]): Promise<void> {
    const chosen = folders.filter(
      (folder) =>
        served.some(({ tenant }) => tenant === folder.tenant) && !this.folders.of(folder.id)?.waitsFor,
    );
    await this.options.store?.published.settle(chosen, this.options.definitions);
  }

  /** Loads the folders that were waiting for a domain which is now free, or which they can swap among themselves. */
  private async loadFreedFolders(): Promise<void> {
    const clashing = this.waitingFolders.filter(({ waitsFor }) => waitsFor === 'domain');
    const together = this.served.withoutClashes(clashing);
    const freed =
      together.length > 0 ? together : clashing.filter((each) => this.served.clashesOf(each).length === 0);
    if (freed.length > 0) await this.loadNow(freed.map(({ id }) => id));
  }

  private choose(folders: readonly CheckedFolder[]): Choice {
    const incomplete = folders.filter((each) => this.folders.isIncomplete(each));
    const sound = folders.filter((each) => each.tenant && !incomplete.includes(each));
    const revisions = this.served
      .withoutClashes(sound)
      .flatMap(({ tenant, brandFiles, authored }) =>
        tenant && authored ? { tenant, brandFiles, authored } : [],
      );
    return { revisions, incomplete };
  }

  /** Serves the chosen revisions and returns them. Every folder's state is remembered and reported. */
  private serve(folders: readonly CheckedFolder[], { revisions, incomplete }: Choice): NewRevision[] {
    this.served.serve(revisions.map(({ tenant }) => tenant));
    for (const { tenant, authored } of revisions) this.noteFiles(tenant.id, authored.fileKeys);
    for (const folder of folders) {
      const { id, tenant, missingFiles } = folder;
      const isLoaded = revisions.some((each) => each.tenant === tenant);
      const { waitsFor } = this.folders.remember(folder, {
        isLoaded,
        isIncomplete: incomplete.includes(folder),
      });
      this.families.setLineage(id, folder.families);

      const refusal = waitsFor === 'files' ? 'waiting' : this.byId(id) ? 'kept' : 'refused';
      this.options.onEvent?.({
        id,
        outcome: isLoaded ? 'loaded' : refusal,
        problems: this.unreportedProblemsOf(id),
        missingFiles,
        isServed: this.byId(id) !== undefined,
      });
    }
    return revisions;
  }
}
