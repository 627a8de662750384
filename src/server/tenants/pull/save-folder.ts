import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { messageOf } from '@/shared/tenant/findings';
import { CannotPull } from './cannot-pull';

export interface FileChange {
  /** Its path in the folder. */
  file: string;
  /** Absent for a new file. */
  was?: Buffer;
  /** Absent for a file that is removed. */
  bytes?: Buffer;
}

const READ_ONLY_CODES = ['EROFS', 'EACCES', 'EPERM'];

function readOnly(path: string): CannotPull {
  return new CannotPull(
    `${path} is read-only, so nothing was changed. Run this on a copy that can be written, such as a git checkout, and deploy that.`,
  );
}

/** A renamed file would replace a read-only one without a word, and root may write anywhere. */
function refuseIfReadOnly(path: string): void {
  if (!existsSync(path)) refuseIfReadOnly(dirname(path));
  else if ((statSync(path).mode & 0o222) === 0) throw readOnly(path);
}

/** Every file is written beside its place before any takes it, so that a failure changes nothing and no server reads half of one. */
export function saveFolder(folder: string, changes: readonly FileChange[]): void {
  const staged = changes.map((change) => {
    const path = join(folder, change.file);
    return { ...change, path, draft: join(dirname(path), `.${basename(path)}.pull`) };
  });
  for (const { path } of staged) for (const each of [dirname(path), path]) refuseIfReadOnly(each);
  const made: string[] = [];
  try {
    for (const { path, draft, was, bytes } of staged) {
      const now = existsSync(path) ? readFileSync(path) : undefined;
      if (now && was ? !now.equals(was) : now !== was)
        throw new CannotPull(`${path} is not as it was a moment ago, so nothing was changed. Try again.`);
      const newFolder = mkdirSync(dirname(path), { recursive: true });
      if (newFolder) made.push(newFolder);
      // For a removal too, which shows that the folder can be written.
      writeFileSync(draft, bytes ?? '');
      made.push(draft);
      if (was) chmodSync(draft, statSync(path).mode);
    }
  } catch (error) {
    for (const path of made) rmSync(path, { recursive: true, force: true });
    if (error instanceof CannotPull) throw error;
    if (READ_ONLY_CODES.includes((error as NodeJS.ErrnoException).code ?? '')) throw readOnly(folder);
    throw new CannotPull(`${folder} cannot be written, so nothing was changed: ${messageOf(error)}`);
  }
  for (const { path, draft, bytes } of staged) if (bytes) renameSync(draft, path);
  for (const { path, draft, bytes } of staged) if (!bytes) for (const each of [path, draft]) rmSync(each);
}
