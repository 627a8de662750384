import {
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { basename, join, sep } from 'node:path';
import { messageOf } from '@/shared/tenant/findings';
import { type Layer, tooLarge } from '../compile/layer';
import { BadLink, Unreadable } from '../compile/reading/unreadable';

/** What editors, archivers and file managers leave lying about. */
export function isClutter(name: string): boolean {
  return /^[.#~]|~$|\.(bak|orig|swp|tmp|old)$|^(Thumbs\.db|desktop\.ini|__MACOSX|node_modules)$|:Zone\.Identifier$/i.test(
    name,
  );
}

function targetOf(link: string): string {
  return existsSync(link) ? realpathSync.native(link) : '';
}

/** Small files are read several times faster in this thread than through the pool, which matters with a thousand folders. */
export function readWithinLimit(path: string, maxBytes?: number): Buffer | Unreadable {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    return tooLarge(fstatSync(file).size, maxBytes) ?? readFileSync(file);
  } catch (error) {
    return new Unreadable(`The file cannot be read: ${messageOf(error)}`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function* filesIn(root: string, prefix = ''): Generator<[string, Buffer | Unreadable]> {
  for (const entry of readdirSync(join(root, prefix), { withFileTypes: true })) {
    if (isClutter(entry.name)) continue;
    const [file, path] = [prefix + entry.name, join(root, prefix, entry.name)];
    // Assets are published, so a link must not reach a file elsewhere on the machine.
    const target = entry.isSymbolicLink() ? targetOf(path) : undefined;
    if (target !== undefined && (!target.startsWith(root + sep) || path.startsWith(target + sep))) {
      yield [
        file,
        new BadLink('This link does not lead to a file inside the folder. Copy the file in instead.'),
      ];
      continue;
    }
    const kind = target ? statSync(target) : entry;
    if (kind.isDirectory()) yield* filesIn(root, `${file}/`);
    else if (kind.isFile()) yield [file, readWithinLimit(path)];
  }
}

export function readFolder(folder: string): Layer {
  return { name: basename(folder), files: new Map(filesIn(realpathSync.native(folder))) };
}
