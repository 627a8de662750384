import { basename, resolve } from 'node:path';
import { messageOf, type Problem } from '@/shared/tenant/findings';
import { countryRule } from '../access';
import { type Compiled, type CompileOptions, compileTenant } from '../compile/compile-tenant';
import { resolveTenant } from '../compile/resolve-tenant';
import type { ResolveOptions } from '../compile/tenant-config';
import { openCountryDatabase } from '../sources/country-database';
import { readFolder } from '../sources/folder';
import type { Tenant, TenantSource } from '../tenant';

export interface LoadedFolder extends Omit<Compiled, 'lineOf' | 'originOf'> {
  /** A file that could not be read, and that may be outside the folder. Once it changes, the folder is worth another try. */
  awaitedFile?: string;
}

/** Gives a tenant the country database that it names, if any. Throws if that cannot be opened. */
async function withCountries(tenant: Tenant, folder: string): Promise<Tenant> {
  const { regions } = tenant.operations;
  if (!regions?.mmdbFile) return tenant;
  const countries = await openCountryDatabase(resolve(folder, regions.mmdbFile));
  return Object.freeze({ ...tenant, countries, countryOf: countryRule(regions, countries) });
}

function failure(id: string, file: string, line: number, message: string): Problem {
  return { severity: 'error', tenant: id, file, line, message };
}

async function compileFolder(folder: string, options: CompileOptions): Promise<LoadedFolder> {
  const id = basename(folder);
  const { tenant, problems, brandFiles, claims, lineOf } = await compileTenant(
    id,
    [readFolder(folder)],
    options,
  );
  const compiled = { id, tenant, problems, brandFiles, claims };
  if (!tenant || options.notForPlayers) return compiled;
  try {
    return { ...compiled, tenant: await withCountries(tenant, folder) };
  } catch (error) {
    const file = tenant.operations.regions?.mmdbFile ?? '';
    const message = `regions.mmdbFile: "${file}" cannot be opened as an MMDB file (${messageOf(error)}).`;
    const problem = failure(
      id,
      'operations.json',
      lineOf('operations.json', ['regions', 'mmdbFile']),
      message,
    );
    return {
      id,
      problems: [...problems, problem],
      brandFiles: new Map(),
      claims,
      awaitedFile: resolve(folder, file),
    };
  }
}

/** Reads and checks one folder. It never throws: whatever goes wrong is one of its problems. */
export function loadTenant(folder: string, options: CompileOptions): Promise<LoadedFolder> {
  const id = basename(folder);
  return compileFolder(folder, options).catch((error: unknown) => ({
    id,
    problems: [failure(id, 'tenant.json', 1, `The folder cannot be read: ${messageOf(error)}`)],
    brandFiles: new Map(),
    claims: [],
  }));
}

/** A stored revision as a brand again. Without its country database its region rules could not hold, so it stays off. */
export function reviveTenant(
  folder: string,
  source: TenantSource,
  options: ResolveOptions,
): Promise<Tenant | undefined> {
  return withCountries(resolveTenant(basename(folder), source, options), folder).catch(() => undefined);
}
