import type { Definitions } from '@/shared/definitions/assemble';
import type { SiteFiles } from '@/shared/site/site-files';
import { Findings } from '@/shared/tenant/findings';
import { bytesOf, type Layer } from '../compile/layer';
import { dropFiles } from '../compile/merge/drop-files';
import type { Unreadable } from '../compile/reading/unreadable';
import { readSiteFiles, siteNameOf } from '../published/read-site-files';
import { patchJson, writtenIn } from './patch-json';
import { unsetting } from './unsets';

const IDENTITY = 'tenant.json';

/** A site's folder in memory, as it is being edited. */
export class FolderEdit {
  readonly files: Map<string, Buffer | Unreadable>;

  constructor(
    private readonly above: readonly Layer[],
    private readonly folder: Layer,
    readonly definitions: Definitions,
  ) {
    this.files = new Map(folder.files);
  }

  get layer(): Layer {
    return { name: this.folder.name, files: this.files };
  }

  bytesOf(file: string): Buffer | undefined {
    const content = this.folder.files.get(this.pathOf(file));
    return content && bytesOf(content);
  }

  set(file: string, bytes: Buffer | undefined): void {
    if (bytes) this.files.set(this.pathOf(file), bytes);
    else this.files.delete(this.pathOf(file));
  }

  setJson(file: string, value: unknown): void {
    this.set(file, patchJson(this.bytesOf(file), value));
  }

  /** What the folder now comes to. */
  read(wanted?: (file: string) => boolean): SiteFiles {
    return readSiteFiles(this.folder.name, [...this.above, this.layer], this.definitions, wanted).files;
  }

  inherited(file: string): unknown {
    return readSiteFiles(this.folder.name, this.inUse(), this.definitions, (each) => each === file).files[
      file
    ];
  }

  dropInherited(file: string): void {
    const paths = this.inUse().flatMap(({ files }) =>
      [...files.keys()].filter((path) => siteNameOf(path) === file),
    );
    if (paths.length === 0) return;
    const content = this.files.get(IDENTITY);
    const bytes = content && bytesOf(content);
    const names = new Set(paths.map((path) => path.normalize('NFC')));
    this.set(IDENTITY, patchJson(bytes, unsetting({ ...(writtenIn(bytes) as object) }, [...names])));
  }

  private inUse(): readonly Layer[] {
    return dropFiles([...this.above, this.layer], new Findings(this.folder.name)).slice(0, -1);
  }

  /** The folder may spell a language or an accent otherwise. */
  private pathOf(file: string): string {
    return [...this.folder.files.keys()].find((path) => siteNameOf(path) === file) ?? file;
  }
}
