import { type Findings, messageOf } from '@/shared/tenant/findings';
import { bytesOf, isReused } from '../layer';
import { decodeText } from './decode-text';
import { type JsonDocument, parseJson } from './parse-json';
import { Unreadable } from './unreadable';

export function reportUnreadable(findings: Findings, file: string, error: unknown): void {
  if (error instanceof Unreadable) findings.error(file, error.line, error.message);
  else findings.error(file, 1, `The file cannot be read: ${messageOf(error)}`);
}

const documents = new WeakMap<Buffer, JsonDocument>();

function documentOf(bytes: Buffer, layer: string): JsonDocument {
  const document = documents.get(bytes) ?? parseJson(decodeText(bytes));
  if (isReused(bytes, layer)) documents.set(bytes, document);
  return document;
}

/** The file's value, which must not be changed, or `undefined` once the reason has been reported. */
export function readJsonFile(file: string, content: Buffer | Unreadable, findings: Findings): unknown {
  try {
    const { value, lineOf, conflicts } = documentOf(bytesOf(content), findings.layer);
    findings.setLines(file, lineOf);
    for (const conflict of conflicts) reportUnreadable(findings, file, conflict);
    return value;
  } catch (error) {
    reportUnreadable(findings, file, error);
    return undefined;
  }
}
