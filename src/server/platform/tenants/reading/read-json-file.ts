import { closeSync, fstatSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Findings, messageOf } from '../findings';
import { decodeText } from './decode-text';
import { parseJson } from './parse-json';
import { Unreadable } from './unreadable';

const MAX_FILE_BYTES = 5 * 1024 * 1024;

/**
 * Checks the size first, so that a huge file is refused without being read. Small files are read several times
 * faster in this thread than through the pool, which tells with a thousand folders.
 */
export function readWithinLimit(path: string, megabytes = MAX_FILE_BYTES / 2 ** 20): Buffer {
  const file = openSync(path, 'r');
  try {
    const { size } = fstatSync(file);
    if (size <= megabytes * 2 ** 20) return readFileSync(file);
    throw new Unreadable(
      `The file is too large: ${(size / 1024 / 1024).toFixed(1)} MB, and the limit is ${megabytes} MB.`,
    );
  } finally {
    closeSync(file);
  }
}

export function reportUnreadable(findings: Findings, file: string, error: unknown): void {
  if (error instanceof Unreadable) findings.error(file, error.line, error.message);
  else findings.error(file, 1, `The file cannot be read: ${messageOf(error)}`);
}

/** The file's value, or `undefined` once the reason has been reported. */
export function readJsonFile(folder: string, file: string, findings: Findings, megabytes?: number): unknown {
  try {
    const { value, lineOf, conflicts } = parseJson(
      decodeText(readWithinLimit(join(folder, file), megabytes)),
    );
    findings.learnLines(file, lineOf);
    for (const conflict of conflicts) reportUnreadable(findings, file, conflict);
    return value;
  } catch (error) {
    reportUnreadable(findings, file, error);
    return undefined;
  }
}
