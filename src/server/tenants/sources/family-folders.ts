import { join } from 'node:path';
import type { Definitions } from '@/shared/definitions/assemble';
import type { FamilySource } from '../compile/lineage';
import { type Folder, readFolder } from './folder';
import { hasFolder, listFamilies } from './tenants-directory';

/** The families of a directory as they are at one moment. */
export interface FamilyReading extends FamilySource {
  folderOf: (name: string) => Folder | undefined;
}

/**
 * A directory's families, kept in memory. A file that has not changed stays the same buffer, and a family the same
 * layer, so whatever is worked out from one is worked out once for all of its brands.
 */
export class FamilyFolders {
  private readonly folders = new Map<string, Folder>();

  constructor(
    private readonly directory: string,
    private readonly definitions: Definitions,
  ) {}

  /** Looks at each family's folder when it is first asked for, so that a brand never meets a family older than itself. */
  reading(): FamilyReading {
    const seen = new Map<string, Folder | undefined>();
    const folderOf = (name: string): Folder | undefined =>
      seen.has(name) ? seen.get(name) : seen.set(name, this.read(name)).get(name);
    let names: string[] | undefined;
    return {
      folderOf,
      find: (name) => folderOf(name)?.layer,
      names: () => (names ??= listFamilies(this.directory)),
    };
  }

  private read(name: string): Folder | undefined {
    if (!hasFolder(this.directory, name)) return void this.folders.delete(name);
    const folder = readFolder(join(this.directory, name), this.definitions, this.folders.get(name));
    this.folders.set(name, folder);
    return folder;
  }
}
