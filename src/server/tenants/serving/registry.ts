import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { bareDomain } from '@/shared/tenant/domain';
import type { Problem } from '@/shared/tenant/findings';
import type { CompileOptions } from '../compile/compile-tenant';
import { isClutter } from '../sources/folder';
import type { Tenant } from '../tenant';
import { inBatches } from './in-batches';
import { type LoadedFolder, loadTenant, reviveTenant } from './load-tenant';
import type { RevisionStore } from './revision-store';

export interface RegistryEvent {
  id: string;
  /** `kept`: the folder is broken and its last good revision is served. `refused`: it has none. */
  outcome: 'loaded' | 'kept' | 'refused' | 'removed';
  problems: Problem[];
}

export interface RegistryOptions extends CompileOptions {
  /** Without one, nothing outlives the process. */
  store?: RevisionStore;
  /** Errors that a folder cannot show by itself. They refuse the revision like any other. */
  checkAgainstLedger?: (tenants: Tenant[]) => Promise<Problem[]>;
  onEvent?: (event: RegistryEvent) => void;
}

/** What a server asks of its brands. */
export type Brands = Pick<
  TenantRegistry,
  'sandbox' | 'tenants' | 'folderIds' | 'byId' | 'byDomain' | 'problemsOf'
>;

/** The brands being served: each folder's last good revision, and who holds which domain. */
export class TenantRegistry {
  private readonly serving = new Map<string, Tenant>();
  private readonly holders = new Map<string, Tenant>();
  private readonly folders = new Map<string, LoadedFolder>();
  /** Folders that lost a claim. Each is tried again whenever a domain is let go. */
  private readonly waiting = new Map<string, LoadedFolder>();
  /** Brands whose state the store has yet to hear of. */
  private readonly unrecorded = new Set<string>();
  private sorted?: readonly Tenant[];

  constructor(
    readonly directory: string,
    private readonly options: RegistryOptions,
  ) {}

  get sandbox(): boolean {
    return this.options.sandbox ?? false;
  }

  get tenants(): readonly Tenant[] {
    return (this.sorted ??= [...this.serving.values()].sort((a, b) => a.id.localeCompare(b.id)));
  }

  /** The id of every folder, served or not. */
  get folderIds(): string[] {
    return [...this.folders.keys()].sort();
  }

  byId(id: string): Tenant | undefined {
    return this.serving.get(id);
  }

  byDomain(name: string): Tenant | undefined {
    return this.holders.get(bareDomain(name));
  }

  problemsOf(id: string): Problem[] {
    const folder = this.folders.get(id);
    return folder ? [...folder.problems, ...this.clashes(folder)] : [];
  }

  awaitedFileOf(id: string): string | undefined {
    return this.folders.get(id)?.awaitedFile;
  }

  /** Loads the oldest folder first, so that a copy does not take its original's domain. */
  async loadAll(): Promise<void> {
    const ids = readdirSync(this.directory)
      .sort()
      .flatMap((id) => {
        const bornMs = this.folderBirthMs(id);
        return bornMs === undefined ? [] : { id, bornMs };
      })
      .sort((a, b) => a.bornMs - b.bornMs)
      .map(({ id }) => id);
    const folders = (await inBatches(ids, (batch) => this.read(batch))).flat();
    await this.restore(new Map(folders.map((folder) => [folder.id, folder])));
    for (const folder of folders) this.admit(folder);
    await this.settle();
  }

  /** Brings one brand in line with its folder, which may be new, changed or gone. Throws if the database fails. */
  async reload(id: string): Promise<void> {
    if (this.folderBirthMs(id) !== undefined) {
      for (const folder of await this.read([id])) this.admit(folder);
    } else if (this.folders.delete(id)) {
      this.waiting.delete(id);
      this.replace(id, undefined);
      this.options.onEvent?.({ id, outcome: 'removed', problems: [] });
    }
    await this.settle();
  }

  private async read(ids: readonly string[]): Promise<LoadedFolder[]> {
    const folders = await Promise.all(ids.map((id) => loadTenant(join(this.directory, id), this.options)));
    // Stored afterwards, so that an outage is not taken for a fault of the folder.
    await this.options.store?.assets.keep(new Map(folders.flatMap(({ brandFiles }) => [...brandFiles])));
    for (const { brandFiles } of folders) brandFiles.clear();
    const errors =
      (await this.options.checkAgainstLedger?.(folders.flatMap(({ tenant }) => tenant ?? []))) ?? [];
    return folders.map((folder) => {
      const own = errors.filter(({ tenant }) => tenant === folder.id);
      return own.length > 0
        ? { ...folder, tenant: undefined, problems: [...folder.problems, ...own] }
        : folder;
    });
  }

  /** Serves what was served when the server last ran, so that a broken folder keeps its brand and its domains. */
  private async restore(folders: ReadonlyMap<string, LoadedFolder>): Promise<void> {
    const { store } = this.options;
    for (const [id, revision] of (await store?.lastServed()) ?? []) {
      const folder = folders.get(id);
      if (folder?.tenant?.revision === revision) this.replace(id, folder.tenant);
      else {
        const source = folder && (await store?.sourceOf(id, revision));
        this.replace(id, source && (await reviveTenant(join(this.directory, id), source, this.options)));
      }
      if (folder) this.unrecorded.delete(id);
    }
  }

  /** Lets in the folders whose domains have come free, and tells the store what has changed. */
  private async settle(): Promise<void> {
    const together = this.fitTogether([...this.waiting.values()].filter(({ tenant }) => tenant));
    for (const folder of together) this.replace(folder.id, undefined);
    for (const folder of new Set([...together, ...this.waiting.values()])) {
      if (this.clashes(folder).length === 0) this.admit(folder);
    }
    const { store } = this.options;
    await inBatches([...this.unrecorded], async (ids) => {
      await store?.recordServed(ids.flatMap((id) => this.serving.get(id) ?? []));
      for (const id of ids) {
        if (!this.serving.has(id)) await store?.recordRemoved(id);
        this.unrecorded.delete(id);
      }
    });
  }

  /** The folders whose claims all hold once they change at the same time, as when two brands swap domains. */
  private fitTogether(folders: LoadedFolder[]): LoadedFolder[] {
    if (folders.length === 0) return folders;
    const changing = new Set(folders.map(({ id }) => id));
    const held = new Set([...this.holders].flatMap(([domain, { id }]) => (changing.has(id) ? [] : domain)));
    const fitting = folders.filter(({ claims }) => {
      const domains = claims.map(({ domain }) => bareDomain(domain));
      return !domains.some((domain) => held.has(domain)) && domains.every((domain) => held.add(domain));
    });
    return fitting.length === folders.length ? folders : this.fitTogether(fitting);
  }

  private folderBirthMs(id: string): number | undefined {
    try {
      const entry = isClutter(id) ? undefined : statSync(join(this.directory, id));
      return entry?.isDirectory() ? entry.birthtimeMs : undefined;
    } catch {
      return undefined;
    }
  }

  private clashes({ id, claims }: LoadedFolder): Problem[] {
    return claims.flatMap(({ domain, line }) => {
      const holder = this.holders.get(bareDomain(domain))?.id ?? id;
      const message = `Both ${holder} and ${id} list ${domain}. ${holder} had it first and keeps it; remove it from one of them.`;
      return holder === id ? [] : { severity: 'error', tenant: id, file: 'tenant.json', line, message };
    });
  }

  private admit(folder: LoadedFolder): void {
    const { id, tenant } = folder;
    const clashes = this.clashes(folder);
    const problems = [...folder.problems, ...clashes];
    this.folders.set(id, folder);
    if (clashes.length > 0) this.waiting.set(id, folder);
    else this.waiting.delete(id);

    const accepted = tenant && clashes.length === 0;
    if (accepted) this.replace(id, tenant);
    const outcome = accepted ? 'loaded' : this.serving.has(id) ? 'kept' : 'refused';
    this.options.onEvent?.({ id, outcome, problems });
  }

  private replace(id: string, tenant: Tenant | undefined): void {
    for (const domain of this.serving.get(id)?.identity.domains ?? [])
      this.holders.delete(bareDomain(domain));
    if (tenant) {
      for (const domain of tenant.identity.domains) this.holders.set(bareDomain(domain), tenant);
      this.serving.set(id, tenant);
    } else this.serving.delete(id);
    this.unrecorded.add(id);
    this.sorted = undefined;
  }
}
