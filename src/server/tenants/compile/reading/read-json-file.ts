import { type Findings, messageOf } from '@/shared/tenant/findings';
import { bytesOf } from '../layer';
import { decodeText } from './decode-text';
import { parseJson } from './parse-json';
import { Unreadable } from './unreadable';

export function reportUnreadable(findings: Findings, file: string, error: unknown): void {
  if (error instanceof Unreadable) findings.error(file, error.line, error.message);
  else findings.error(file, 1, `The file cannot be read: ${messageOf(error)}`);
}

/** The file's value, or `undefined` once the reason has been reported. */
export function readJsonFile(file: string, content: Buffer | Unreadable, findings: Findings): unknown {
  try {
    const { value, lineOf, conflicts } = parseJson(decodeText(bytesOf(content)));
    findings.setLines(file, lineOf);
    for (const conflict of conflicts) reportUnreadable(findings, file, conflict);
    return value;
  } catch (error) {
    reportUnreadable(findings, file, error);
    return undefined;
  }
}
