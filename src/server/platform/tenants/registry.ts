import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { bareDomain } from '../../../shared/tenant/domain';
import type { Problem } from './findings';
import { type LoadedFolder, loadTenant, reviveTenant } from './load-tenant';
import { isClutter } from './reading/scan-folder';
import type { RevisionStore } from './revision-store';
import type { Tenant } from './tenant';

export interface RegistryEvent {
  id: string;
  /** `kept`: the folder is broken and its last good revision is served. `refused`: it has none. */
  outcome: 'loaded' | 'kept' | 'refused' | 'removed';
  problems: Problem[];
}

export interface RegistryOptions {
  /** Without one, nothing outlives the process. */
  store?: RevisionStore;
  sandbox?: boolean;
  notForPlayers?: boolean;
  /** Errors that a folder cannot show by itself. They refuse the revision like any other. */
  vet?: (tenant: Tenant) => Promise<Problem[]>;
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
  private readonly holders = new Map<string, string>();
  private readonly folders = new Map<string, LoadedFolder>();
  /** Folders that lost a claim. Each is tried again whenever a domain is let go. */
  private readonly waiting = new Map<string, LoadedFolder>();
  /** Brands whose state the store has yet to hear of. */
  private readonly unrecorded = new Set<string>();

  constructor(
    readonly directory: string,
    private readonly options: RegistryOptions = {},
  ) {}

  get sandbox(): boolean {
    return this.options.sandbox ?? false;
  }

  get tenants(): Tenant[] {
    return [...this.serving.values()].sort((a, b) => a.id.localeCompare(b.id));
  }

  /** The id of every folder, served or not. */
  get folderIds(): string[] {
    return [...this.folders.keys()].sort();
  }

  byId(id: string): Tenant | undefined {
    return this.serving.get(id);
  }

  byDomain(name: string): Tenant | undefined {
    return this.serving.get(this.holders.get(bareDomain(name)) ?? '');
  }

  problemsOf(id: string): Problem[] {
    const folder = this.folders.get(id);
    return folder ? [...folder.problems, ...this.clashes(folder)] : [];
  }

  /** Serves what was served when the server last ran, so that a broken folder keeps its brand and its domains. */
  private async restore(): Promise<void> {
    for (const [id, source] of (await this.options.store?.lastServed()) ?? []) {
      if (this.folders.has(id)) continue;
      const exists = (await this.folderBirthMs(id)) !== undefined;
      this.replace(
        id,
        exists ? await reviveTenant(join(this.directory, id), source, this.options) : undefined,
      );
      if (exists) this.unrecorded.delete(id);
    }
  }

  /** Loads the oldest folder first, so that a copy does not take its original's domain. */
  async loadAll(): Promise<void> {
    await this.restore();
    const names = new Set([...(await readdir(this.directory)), ...this.folders.keys()]);
    const found = await Promise.all(
      [...names].sort().map(async (id) => ({ id, bornMs: (await this.folderBirthMs(id)) ?? 0 })),
    );
    for (const { id } of found.sort((a, b) => a.bornMs - b.bornMs)) await this.reload(id);
    await this.record();
  }

  /** Brings one brand in line with its folder, which may be new, changed or gone. */
  async reload(id: string): Promise<void> {
    if ((await this.folderBirthMs(id)) !== undefined) {
      const { store, sandbox, notForPlayers, vet } = this.options;
      const folder = await loadTenant(join(this.directory, id), {
        assets: store?.assets,
        sandbox,
        notForPlayers,
      });
      const errors = (folder.tenant && (await vet?.(folder.tenant))) ?? [];
      this.admit(
        errors.length > 0
          ? { ...folder, tenant: undefined, problems: [...folder.problems, ...errors] }
          : folder,
      );
    } else if (this.folders.delete(id)) {
      this.waiting.delete(id);
      this.replace(id, undefined);
      this.options.onEvent?.({ id, outcome: 'removed', problems: [] });
    }
    const together = this.fitTogether([...this.waiting.values()].filter(({ tenant }) => tenant));
    for (const folder of together) this.replace(folder.id, undefined);
    for (const folder of new Set([...together, ...this.waiting.values()])) {
      if (this.clashes(folder).length === 0) this.admit(folder);
    }
    await this.record();
  }

  private async record(): Promise<void> {
    const { store } = this.options;
    for (const id of this.unrecorded) {
      const tenant = this.serving.get(id);
      await (tenant ? store?.recordServed(tenant) : store?.recordRemoved(id));
      this.unrecorded.delete(id);
    }
  }

  /** The folders whose claims all hold once they change at the same time, as when two brands swap domains. */
  private fitTogether(folders: LoadedFolder[]): LoadedFolder[] {
    if (folders.length === 0) return folders;
    const changing = new Set(folders.map(({ id }) => id));
    const held = new Set([...this.holders].flatMap(([domain, id]) => (changing.has(id) ? [] : domain)));
    const fitting = folders.filter(({ claims }) => {
      const domains = claims.map(({ domain }) => bareDomain(domain));
      return !domains.some((domain) => held.has(domain)) && domains.every((domain) => held.add(domain));
    });
    return fitting.length === folders.length ? folders : this.fitTogether(fitting);
  }

  private async folderBirthMs(id: string): Promise<number | undefined> {
    const entry = isClutter(id) ? undefined : await stat(join(this.directory, id)).catch(() => undefined);
    return entry?.isDirectory() ? entry.birthtimeMs : undefined;
  }

  private clashes({ id, claims }: LoadedFolder): Problem[] {
    return claims.flatMap(({ domain, line }) => {
      const holder = this.holders.get(bareDomain(domain)) ?? id;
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
    for (const domain of tenant?.identity.domains ?? []) this.holders.set(bareDomain(domain), id);
    if (tenant) this.serving.set(id, tenant);
    else this.serving.delete(id);
    this.unrecorded.add(id);
  }
}
