import { existsSync, readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import type { Definitions } from '@/shared/definitions/assemble';
import { messageOf } from '@/shared/tenant/findings';
import { type Layer, tooLarge } from '../compile/layer';
import { isTenantFile } from '../compile/reading/sort-files';
import { BadLink, Unreadable } from '../compile/reading/unreadable';
import { type FolderVersion, statOf, versionOf } from './folder-version';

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
}

export function readFolder(folder: string, definitions: Definitions): Folder {
  const files = new Map<string, Buffer | Unreadable>();
  const seen = new Map<string, Stats | undefined>();
  // Each path is looked at before it is read, so that a change in between shows as a new version.
  const look = (file: string, path: string): Stats | undefined => seen.set(file, statOf(path)).get(file);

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
      else if ((stats ?? entry).isFile())
        files.set(file, isTenantFile(file, definitions) ? readWithinLimit(path, undefined, stats) : NOT_READ);
    }
  }

  look('', folder);
  try {
    readDirectory(realpathSync.native(folder), '');
    return { layer: { name: basename(folder), files }, version: versionOf(seen) };
  } catch (error) {
    return { layer: new Unreadable(messageOf(error)), version: versionOf(seen) };
  }
}
