import { basename, resolve } from 'node:path';
import { messageOf, type Problem } from '@/shared/tenant/findings';
import { countryRule } from '../access';
import { type Compiled, type CompileOptions, compileTenant } from '../compile/compile-tenant';
import type { Layer } from '../compile/layer';
import { Unreadable } from '../compile/reading/unreadable';
import { resolveTenant } from '../compile/resolve-tenant';
import type { ResolveOptions } from '../compile/tenant-config';
import { type AuthoredFiles, authoredFilesOf } from '../sources/authored-files';
import { openCountryDatabase } from '../sources/country-database';
import { readFolder } from '../sources/folder';
import type { FolderVersion } from '../sources/folder-version';
import type { Tenant, TenantSource } from '../tenant';

export interface LoadedFolder extends Pick<Compiled, 'id' | 'tenant' | 'problems' | 'brandFiles' | 'claims'> {
  /** The files that `tenant` was compiled from. */
  authored?: AuthoredFiles;
  version: FolderVersion;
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

async function compileFolder(
  folder: string,
  layer: Layer,
  options: CompileOptions,
): Promise<Omit<LoadedFolder, 'version'>> {
  const { id, tenant, problems, brandFiles, claims, lineOf } = await compileTenant(
    layer.name,
    [layer],
    options,
  );
  if (!tenant) return { id, problems, brandFiles, claims };
  const authored = authoredFilesOf(layer, tenant);
  try {
    const ready = options.notForPlayers ? tenant : await withCountries(tenant, folder);
    return { id, tenant: ready, problems, brandFiles, claims, authored };
  } catch (error) {
    const file = tenant.operations.regions?.mmdbFile ?? '';
    const message = `regions.mmdbFile: "${file}" cannot be opened as an MMDB file (${messageOf(error)}).`;
    const line = lineOf('operations.json', ['regions', 'mmdbFile']);
    return {
      id,
      problems: [...problems, failure(id, 'operations.json', line, message)],
      brandFiles: new Map(),
      claims,
      awaitedFile: resolve(folder, file),
    };
  }
}

/** Reads and checks one folder. It never throws: whatever goes wrong is one of its problems. */
export async function loadTenant(folder: string, options: CompileOptions): Promise<LoadedFolder> {
  const { layer, version } = readFolder(folder, options.definitions);
  try {
    if (layer instanceof Unreadable) throw layer;
    return { ...(await compileFolder(folder, layer, options)), version };
  } catch (error) {
    const id = basename(folder);
    const problem = failure(id, 'tenant.json', 1, `The folder cannot be read: ${messageOf(error)}`);
    return { id, problems: [problem], brandFiles: new Map(), claims: [], version };
  }
}

/** A stored revision as a tenant again. Without its country database its region rules could not hold, so there is none. */
export function restoreTenant(
  folder: string,
  source: TenantSource,
  options: ResolveOptions,
): Promise<Tenant | undefined> {
  return withCountries(resolveTenant(basename(folder), source, options), folder).catch(() => undefined);
}
