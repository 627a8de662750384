import { bareDomain } from '@/shared/tenant/domain';
import type { Problem } from '@/shared/tenant/findings';
import type { Compiled } from '../compile/compile-tenant';
import type { Tenant } from '../tenant';

/** A folder, and the domains that it lists. */
type Claimant = Pick<Compiled, 'id' | 'claims'>;

function domainsOf({ claims }: Claimant): string[] {
  return claims.map(({ domain }) => bareDomain(domain));
}

/** The tenants being served, and which of them holds each domain. */
export class ServedTenants {
  private readonly tenants = new Map<string, Tenant>();
  private readonly holders = new Map<string, Tenant>();
  /** The removed tenant that last held each domain, until another is served on it. */
  private readonly formerHolders = new Map<string, Tenant>();
  private sorted?: readonly Tenant[];

  get all(): readonly Tenant[] {
    return (this.sorted ??= [...this.tenants.values()].sort((a, b) => a.id.localeCompare(b.id)));
  }

  byId(id: string): Tenant | undefined {
    return this.tenants.get(id);
  }

  byDomain(name: string): Tenant | undefined {
    return this.holders.get(bareDomain(name));
  }

  /** Serves these in place of their earlier revisions, all at once, so that they can swap domains. */
  serve(tenants: readonly Tenant[]): void {
    for (const { id } of tenants) this.release(id);
    for (const tenant of tenants) {
      this.tenants.set(tenant.id, tenant);
      for (const domain of tenant.identity.domains.map(bareDomain)) {
        this.holders.set(domain, tenant);
        this.formerHolders.delete(domain);
      }
    }
  }

  /** Serves it unless one of its domains is held. */
  serveIfFree(tenant: Tenant): void {
    if (!tenant.identity.domains.some((domain) => this.byDomain(domain))) this.serve([tenant]);
  }

  holdsAll(folder: Claimant): boolean {
    return domainsOf(folder).every((domain) => this.holders.get(domain)?.id === folder.id);
  }

  formerHolderOf(folder: Claimant): Tenant | undefined {
    return domainsOf(folder)
      .map((domain) => this.formerHolders.get(domain))
      .find(Boolean);
  }

  remove(id: string): void {
    const tenant = this.tenants.get(id);
    if (!tenant) return;
    for (const domain of tenant.identity.domains) this.formerHolders.set(bareDomain(domain), tenant);
    this.release(id);
  }

  private release(id: string): void {
    for (const domain of this.tenants.get(id)?.identity.domains ?? [])
      this.holders.delete(bareDomain(domain));
    this.tenants.delete(id);
    this.sorted = undefined;
  }

  /** An error for each of the folder's domains that another tenant holds. */
  clashesOf({ id, claims }: Claimant): Problem[] {
    return claims.flatMap(({ domain, line }) => {
      const holder = this.byDomain(domain)?.id ?? id;
      const message = `Both ${holder} and ${id} list ${domain}. ${holder} had it first and keeps it; remove it from one of them.`;
      return holder === id ? [] : { severity: 'error', tenant: id, file: 'tenant.json', line, message };
    });
  }

  /**
   * The folders that can be served at the same time. A domain stays with its holder unless that is one of them and lets
   * it go. A free domain goes to the first folder that lists it.
   */
  withoutClashes<T extends Claimant>(folders: readonly T[]): readonly T[] {
    const wanted = new Map(folders.map((folder) => [folder.id, domainsOf(folder)]));
    const isKeptFrom = (id: string, domain: string): boolean => {
      const holder = this.holders.get(domain)?.id ?? id;
      return holder !== id && (wanted.get(holder)?.includes(domain) ?? true);
    };
    // A folder that is left out keeps the domains that it holds now, so the rest are then judged again.
    const unblocked = folders.filter(({ id }) => !wanted.get(id)?.some((domain) => isKeptFrom(id, domain)));
    if (unblocked.length < folders.length) return this.withoutClashes(unblocked);

    const taken = new Set<string>();
    const first = folders.filter(({ id }) => {
      const domains = wanted.get(id) ?? [];
      if (domains.some((domain) => taken.has(domain))) return false;
      for (const domain of domains) taken.add(domain);
      return true;
    });
    return first.length < folders.length ? this.withoutClashes(first) : folders;
  }
}
