import type { Definitions } from '@/shared/definitions/assemble';
import type { Problem } from '@/shared/tenant/findings';
import { checkFamily } from '../compile/check-family';
import type { Layer } from '../compile/layer';
import { Unreadable } from '../compile/reading/unreadable';
import { FamilyFolders, type FamilyReading } from '../sources/family-folders';
import type { Folder } from '../sources/folder';
import type { FolderVersion } from '../sources/folder-version';
import type { LoadedFolder } from './load-tenant';

/** A directory's families as they were last looked at, and which reading of each its brands were compiled from. */
export class KnownFamilies {
  private readonly folders: FamilyFolders;
  private readonly known = new Map<string, Folder>();
  /** By family, and then by brand. A brand whose family was missing is there too, without a layer. */
  private readonly below = new Map<string, Map<string, Layer | Unreadable | undefined>>();
  private readonly above = new Map<string, string[]>();

  constructor(
    directory: string,
    private readonly definitions: Definitions,
  ) {
    this.folders = new FamilyFolders(directory, definitions);
  }

  get names(): string[] {
    return [...this.known.keys()].sort();
  }

  reading(): FamilyReading {
    return this.folders.reading();
  }

  versionOf(name: string): FolderVersion | undefined {
    return this.known.get(name)?.version;
  }

  /** The brands that extend it, at any remove. */
  brandsBelow(name: string): string[] {
    return [...(this.below.get(name)?.keys() ?? [])].sort();
  }

  /** The families that a brand extends, nearest first. */
  familiesOf(id: string): string[] {
    return this.above.get(id) ?? [];
  }

  /** Those that it has by itself. */
  problemsOf(name: string): Problem[] {
    const layer = this.known.get(name)?.layer;
    if (!(layer instanceof Unreadable)) {
      const source = { find: (each: string) => this.known.get(each)?.layer, names: () => this.names };
      return layer ? checkFamily(layer, source, this.definitions) : [];
    }
    const message = `The folder cannot be read: ${layer.message}`;
    return [{ severity: 'error', tenant: name, file: 'tenant.json', line: 1, message }];
  }

  /** Reads these again, which may be new or gone. Returns the brands that were compiled from something else. */
  refresh(names: readonly string[]): string[] {
    const reading = this.reading();
    return names.flatMap((name) => {
      const folder = reading.folderOf(name);
      if (folder) this.known.set(name, folder);
      else this.known.delete(name);
      return this.brandsBelow(name).filter((id) => this.below.get(name)?.get(id) !== folder?.layer);
    });
  }

  /** Remembers what a brand was compiled from, in place of what it was before. */
  setLineage(id: string, families: LoadedFolder['families']): void {
    for (const name of this.familiesOf(id)) this.below.get(name)?.delete(id);
    if (families.length === 0) this.above.delete(id);
    else
      this.above.set(
        id,
        families.map(({ name }) => name),
      );
    for (const { name, folder } of families) {
      const brands = this.below.get(name) ?? new Map<string, Folder['layer'] | undefined>();
      this.below.set(name, brands.set(id, folder?.layer));
    }
  }
}
