import { existsSync, readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import type { Definitions } from '@/shared/definitions/assemble';
import { maxBytesOf } from '@/shared/site/asset-kinds';
import { messageOf } from '@/shared/tenant/findings';
import { type Layer, tooLarge } from '../compile/layer';
import { isTenantFile } from '../compile/reading/sort-files';
import { BadLink, Unreadable } from '../compile/reading/unreadable';
import { type FolderVersion, stampOf, statOf, versionOf } from './folder-version';

/** What editors, archivers and file managers leave lying about. */
export function isClutter(name: string): boolean {
  return /^[.#~]|~$|\.(bak|orig|swp|tmp|old)$|^(Thumbs\.db|desktop\.ini|__MACOSX|node_modules)$|:Zone\.Identifier$/i.test(
    name,
  );
}

function leadsInside(root: string, link: string): boolean {
  const target = existsSync(link) ? realpathSync.native(link) : '';
  return target.startsWith(root + sep) && !link.startsWith(target + sep);
}

/** Small files are read several times faster in this thread than through the pool, which matters with a thousand folders. */
export function readWithinLimit(path: string, maxBytes?: number, stats?: Stats): Buffer | Unreadable {
  try {
    return tooLarge((stats ?? statSync(path)).size, maxBytes) ?? readFileSync(path);
  } catch (error) {
    return new Unreadable(`The file cannot be read: ${messageOf(error)}`);
  }
}

/** Stands in for a file that is listed only so that a misspelt name can be reported. */
const NOT_READ = new Unreadable('Marquee does not read a file of this name.');

export interface Folder {
  /** Or why the folder could not be listed. */
  layer: Layer | Unreadable;
  version: FolderVersion;
  /** What each path looked like just before it was read. */
  seen: ReadonlyMap<string, Stats | undefined>;
}

type Content = Buffer | Unreadable;

function isSameContent(a: Content, b: Content | undefined): boolean {
  return a === b || (a instanceof Unreadable && b instanceof Unreadable && a.message === b.message);
}

/** Files that are as they were in `before` stay the same buffers. If all are, the layer is the same one too. */
export function readFolder(folder: string, definitions: Definitions, before?: Folder): Folder {
  const earlier = before?.layer instanceof Unreadable ? undefined : before?.layer;
  const files = new Map<string, Buffer | Unreadable>();
  const seen = new Map<string, Stats | undefined>();
  // Each path is looked at before it is read, so that a change in between shows as a new version.
  const look = (file: string, path: string): Stats | undefined => seen.set(file, statOf(path)).get(file);

  function readFile(file: string, path: string, stats: Stats | undefined): Content {
    if (!isTenantFile(file, definitions)) return NOT_READ;
    const last = earlier?.files.get(file);
    if (Buffer.isBuffer(last) && stampOf(stats) === stampOf(before?.seen.get(file))) return last;
    const content = readWithinLimit(path, maxBytesOf(file), stats);
    return Buffer.isBuffer(last) && Buffer.isBuffer(content) && last.equals(content) ? last : content;
  }

  function readDirectory(root: string, prefix: string): void {
    for (const entry of readdirSync(root + sep + prefix, { withFileTypes: true })) {
      const file = prefix + entry.name;
      const path = join(root, file);
      if (isClutter(entry.name)) {
        // rsync writes to a hidden file, and the folder is not still while that grows.
        if (entry.isFile()) look(file, path);
        continue;
      }
      const stats = look(file, path);
      // Assets are published, so a link must not reach a file elsewhere on the machine.
      if (entry.isSymbolicLink() && !leadsInside(root, path))
        files.set(
          file,
          new BadLink('This link does not lead to a file inside the folder. Copy the file in instead.'),
        );
      else if ((stats ?? entry).isDirectory()) readDirectory(root, `${file}/`);
      else if ((stats ?? entry).isFile()) files.set(file, readFile(file, path, stats));
    }
  }

  look('', folder);
  try {
    readDirectory(realpathSync.native(folder), '');
    const isSame =
      earlier?.files.size === files.size &&
      [...files].every(([file, content]) => isSameContent(content, earlier.files.get(file)));
    return { layer: isSame ? earlier : { name: basename(folder), files }, version: versionOf(seen), seen };
  } catch (error) {
    return { layer: new Unreadable(messageOf(error)), version: versionOf(seen), seen };
  }
}
