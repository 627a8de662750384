import { deepFreeze } from '@/shared/once-frozen';
import { Findings, type JsonPath } from '@/shared/tenant/findings';
import type { SchemaNode } from '@/shared/tenant/schemas/schema-node';
import { type BrandFiles, isReused } from '../layer';
import { readSettings } from './read-settings';
import { readTable } from './read-table';
import type { AssetUrls } from './value-readers';

/** Notes which assets a file names, and the address that each had. */
class WatchedAssets extends Map<string, string> {
  readonly asked = new Map<string, string | undefined>();

  override get(name: string): string | undefined {
    return this.asked.set(name, super.get(name)).get(name);
  }
}

/**
 * Returns a function that reads a family's file once for all its brands. What a file means depends on its content, its
 * schema and the assets that it names, so a brand that replaces one of those assets has it read again.
 */
function onceForEachFile<T>(): (
  content: object,
  schema: object | undefined,
  assets: AssetUrls,
  read: (assets: AssetUrls) => T,
) => T {
  const readings = new WeakMap<
    object,
    { schema?: object; asked: [string, string | undefined][]; result: T }
  >();
  return (content, schema, assets, read) => {
    const last = readings.get(content);
    if (last && last.schema === schema && last.asked.every(([name, url]) => assets.get(name) === url))
      return last.result;
    const watched = new WatchedAssets(assets);
    const result = read(watched);
    const asked = [...watched.asked];
    // The hint for a missing asset depends on all the others.
    if (asked.every(([, url]) => url !== undefined)) readings.set(content, { schema, asked, result });
    return result;
  };
}

/** A merged settings file. */
export interface MergedFile {
  value?: unknown;
  /** Stands for its content if that is all from one file which will be compiled again, such as a family's. */
  reused?: object;
}

type Settings = ReturnType<typeof readSettings>;

type Report = [severity: 'error' | 'warn', path: JsonPath, message: string];

const settingsOnce = onceForEachFile<Settings & { reports: Report[] }>();

/** As `readSettings`. Brands that inherit a whole file share its value, which also saves their memory. */
export function readMergedFile(
  file: string,
  schema: SchemaNode,
  { value, reused }: MergedFile,
  assets: AssetUrls,
  findings: Findings,
): Settings {
  if (!reused) return readSettings(file, schema, value, assets, findings);
  const read = settingsOnce(reused, schema, assets, (watched) => {
    const reports: Report[] = [];
    const settings = readSettings(file, schema, value, watched, {
      error: (_file, path, message) => reports.push(['error', path, message]),
      warn: (_file, path, message) => reports.push(['warn', path, message]),
    });
    deepFreeze(settings.value);
    return { ...settings, reports };
  });
  for (const [severity, path, message] of read.reports) findings[severity](file, path, message);
  return read;
}

type Read<T> = (assets: AssetUrls, findings: Findings) => T;

/**
 * Returns a function that reads a file which is not merged with others. `findings` are those of its layer, and if the
 * file is reused, they get what was found when the file was first read.
 */
export function wholeFileReader<T>(): (
  source: { file: string; content: object; schema?: object },
  assets: AssetUrls,
  findings: Findings,
  read: Read<T>,
) => T {
  const once = onceForEachFile<{ result: T; own: Findings }>();
  return ({ file, content, schema }, assets, findings, read) => {
    if (!isReused(content, findings.layer)) return read(assets, findings);
    const { result, own } = once(content, schema, assets, (watched) => {
      const first = new Findings(findings.layer);
      return { own: first, result: read(watched, first) };
    });
    findings.setLines(file, (path) => own.lineOf(file, path));
    for (const { severity, line, message } of own.problems)
      findings[severity === 'error' ? 'error' : 'warn'](file, line, message);
    return result;
  };
}

const readTableFile = wholeFileReader<{ table: ReturnType<typeof readTable>; stored: BrandFiles }>();

/** As `readTable`, given the findings of the layer that has the table. */
export const readLayerTable: typeof readTable = (schema, files, assets, findings, store) => {
  const [[file, content] = [], second] = files;
  if (!file || !content || second) return readTable(schema, files, assets, findings, store);
  const { table, stored } = readTableFile({ file, content, schema }, assets, findings, (urls, own) => {
    const rows: BrandFiles = new Map();
    return { table: readTable(schema, files, urls, own, rows), stored: rows };
  });
  for (const [key, rows] of stored) store.set(key, rows);
  return table;
};
