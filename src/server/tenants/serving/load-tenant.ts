import { basename, dirname, resolve } from 'node:path';
import { Findings, messageOf, type Problem } from '@/shared/tenant/findings';
import { countryRule } from '../access';
import { type Compiled, type CompileOptions, compileTenant } from '../compile/compile-tenant';
import type { Layer } from '../compile/layer';
import { lineageOf } from '../compile/lineage';
import { Unreadable } from '../compile/reading/unreadable';
import { resolveTenant } from '../compile/resolve-tenant';
import type { ResolveOptions } from '../compile/tenant-config';
import {
  type FamilyLayers,
  type PublishedSource,
  type Settlement,
  withPublished,
} from '../published/with-published';
import { type AuthoredFiles, authoredFilesOf, storedPathOf } from '../sources/authored-files';
import { openCountryDatabase } from '../sources/country-database';
import { FamilyFolders, type FamilyReading } from '../sources/family-folders';
import type { Folder } from '../sources/folder';
import type { FolderVersion } from '../sources/folder-version';
import { readBrandFolder } from '../sources/kept-folders';
import type { Tenant, TenantSource } from '../tenant';

export interface LoadedFolder extends Pick<Compiled, 'id' | 'tenant' | 'problems' | 'brandFiles' | 'claims'> {
  /** The files that `tenant` was compiled from. */
  authored?: AuthoredFiles;
  /** Where each of its values was written, if `withOrigins` asked for that. */
  originOf?: Compiled['originOf'];
  version: FolderVersion;
  /** The families that it extends, nearest first, as they were read. One that is missing has no folder. */
  families: { name: string; folder?: Folder }[];
  /** Every file of the folder and its families, named as in `FileKeys`. */
  fileNames: string[];
  /** What this version of the folders does to their published changes. */
  settlements: readonly Settlement[];
  familyLayers: readonly FamilyLayers[];
  /** Whether it has more than the one layer of its own folder. */
  isLayered: boolean;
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

type Outcome = Omit<
  LoadedFolder,
  'version' | 'families' | 'fileNames' | 'settlements' | 'familyLayers' | 'isLayered'
>;

function refused(id: string, problem: Problem): Outcome {
  return { id, problems: [problem], brandFiles: new Map(), claims: [] };
}

async function compileFolder(
  id: string,
  folder: string,
  { layers, folders }: Record<'layers' | 'folders', readonly Layer[]>,
  options: LoadOptions,
): Promise<Outcome> {
  const { tenant, problems, brandFiles, claims, originOf } = await compileTenant(id, layers, options);
  if (!tenant) return { id, problems, brandFiles, claims };
  const authored = authoredFilesOf(layers, tenant, folders);
  try {
    const ready = options.notForPlayers ? tenant : await withCountries(tenant, folder);
    return {
      id,
      tenant: ready,
      problems,
      brandFiles,
      claims,
      authored,
      ...(options.withOrigins && { originOf }),
    };
  } catch (error) {
    const path = tenant.operations.regions?.mmdbFile ?? '';
    const { layer, file, line } = originOf('operations.json', ['regions', 'mmdbFile']);
    const findings = new Findings(id);
    findings
      .forLayer(layer)
      .error(
        file,
        line,
        `regions.mmdbFile: "${path}" cannot be opened as an MMDB file (${messageOf(error)}).`,
      );
    return {
      id,
      problems: [...problems, ...findings.problems],
      brandFiles: new Map(),
      claims,
      awaitedFile: resolve(folder, path),
    };
  }
}

/** Changes whenever a file of the folder or of its families does. */
export function foldersHashOf({ version, families }: Pick<LoadedFolder, 'version' | 'families'>): string {
  return families.reduce((hash, { folder }) => hash + (folder?.version.hash ?? ''), version.hash);
}

export interface Published extends PublishedSource {
  /** By default, changes may. */
  mayLapse?: (id: string, foldersHash: string) => boolean;
}

export interface LoadOptions extends CompileOptions {
  /** Without it, the folders alone are read. */
  published?: Published;
  /** By default, the families beside the folder are read afresh. */
  families?: FamilyReading;
  /** Origins hold the files' text and syntax trees, which a server that loads thousands of brands must not keep. */
  withOrigins?: boolean;
  /** By default, the folder's name. */
  id?: string;
}

/**
 * Reads and checks one folder, over its families and under what is published. It throws only if the database fails:
 * whatever else goes wrong is one of its problems.
 */
export async function loadTenant(folder: string, options: LoadOptions): Promise<LoadedFolder> {
  const { definitions, published, id = basename(folder) } = options;
  const reading = options.families ?? new FamilyFolders(dirname(folder), definitions).reading();
  const { layer, version } = readBrandFolder(folder, definitions);
  const read: Omit<LoadedFolder, keyof Outcome> = {
    version,
    families: [],
    fileNames: [],
    settlements: [],
    familyLayers: [],
    isLayered: false,
  };
  const unreadable = (error: unknown): Outcome => {
    const message = `The folder cannot be read: ${messageOf(error)}`;
    return refused(id, { severity: 'error', tenant: id, file: 'tenant.json', line: 1, message });
  };
  if (layer instanceof Unreadable) return { ...read, ...unreadable(layer) };

  const { layers: folders, families, problem } = lineageOf({ ...layer, name: id }, reading);
  read.families = families.map((name) => ({ name, folder: reading.folderOf(name) }));
  read.fileNames = folders.flatMap((each) => [...each.files.keys()].map((file) => storedPathOf(each, file)));
  if (problem) return { ...read, ...refused(id, problem) };

  const mayLapse = published?.mayLapse?.(id, foldersHashOf(read)) ?? true;
  const { layers, ...laid } = published
    ? await withPublished(folders, published, { definitions, mayLapse: () => mayLapse })
    : { layers: folders };
  const outcome = await compileFolder(id, folder, { layers, folders }, options).catch(unreadable);
  return { ...read, ...laid, isLayered: layers.length > 1, ...outcome };
}

/** A stored revision as a tenant again. Without its country database its region rules could not hold, so there is none. */
export function restoreTenant(
  folder: string,
  source: TenantSource,
  options: ResolveOptions,
): Promise<Tenant | undefined> {
  return withCountries(resolveTenant(basename(folder), source, options), folder).catch(() => undefined);
}
