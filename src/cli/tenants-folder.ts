import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { Option } from 'commander';
import { DEFINITIONS } from '@/server/app/definitions';
import { isFamily } from '@/server/tenants/compile/layer';
import { type RegistryOptions, TenantRegistry } from '@/server/tenants/serving/registry';
import type { Tenant } from '@/server/tenants/tenant';
import { suggest } from '@/shared/suggest';
import { formatProblem } from '@/shared/tenant/findings';
import { CommandError } from './command-error';

export function tenantsOption(): Option {
  return new Option('--tenants <dir>', 'the folder of tenant folders')
    .env('TENANTS_DIR')
    .default('./tenants');
}

export function existingTenantsFolder(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return resolve(path);
  throw new CommandError(
    `There is no folder ${resolve(path)}. Run "marquee new ID" to start one, or pass --tenants.`,
  );
}

/** Reads every folder, even for a question about one: only then can a clash of domains be seen. */
export async function readTenants(path: string, options?: Partial<RegistryOptions>): Promise<TenantRegistry> {
  const registry = new TenantRegistry(existingTenantsFolder(path), { definitions: DEFINITIONS, ...options });
  await registry.loadAll();
  return registry;
}

/** Takes `acme` or, as a shell completes it, `tenants/acme/`. */
export function folderId(registry: TenantRegistry, written: string): string {
  const id = basename(written);
  if (registry.folderIds.includes(id)) return id;
  if (registry.families.names.includes(id)) {
    const [example] = registry.families.brandsBelow(id);
    throw new CommandError(
      `${id} is a family, which is never served. Name a brand that extends it${example ? `, such as ${example}` : ''}.`,
    );
  }
  throw new CommandError(
    `There is no tenant "${id}" in ${registry.directory}.${suggest(id, registry.folderIds)}`,
  );
}

/** As `folderId`, for a family. */
export function familyName({ families, directory }: TenantRegistry, written: string): string {
  const name = basename(written);
  if (families.names.includes(name)) return name;
  const hint = suggest(isFamily(name) ? name : `_${name}`, families.names);
  throw new CommandError(
    `There is no family "${name}" in ${directory}.${hint || ' A family is a folder whose name starts with "_".'}`,
  );
}

export function validTenant(registry: TenantRegistry, written: string): Tenant {
  const id = folderId(registry, written);
  const tenant = registry.byId(id);
  if (tenant) return tenant;
  throw new CommandError([`${id} has errors.`, ...registry.problemsOf(id).map(formatProblem)].join('\n'));
}
