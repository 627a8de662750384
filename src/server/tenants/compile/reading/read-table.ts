import { createHash } from 'node:crypto';
import { type Findings, type JsonPath, quote } from '@/shared/tenant/findings';
import type { TableFile } from '@/shared/tenant/schemas/files';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import type { BrandFiles, Layer } from '../layer';
import { readCsvFile } from './read-csv-file';
import { readJsonFile } from './read-json-file';
import { readSettings } from './read-settings';
import { codeDamageIn, textDamage } from './sheet-damage';
import type { AssetUrls } from './value-readers';

/** A mistake in a spreadsheet's column repeats in every row, so only the first few are listed. */
const MAX_ROW_PROBLEMS = 20;

type Row = Record<string, unknown>;

/** A table's functions are given only rows that have passed its schema. */
type Table = TableFile<Row>;

export function tableFileNames(name: string): string[] {
  return [`${name}.json`, `${name}.csv`];
}

/** Returns a check that sees each row in turn, and says how it conflicts with an earlier one. */
function conflictFinder(
  table: Table,
  lineOf: (index: number) => number,
): (row: Row, index: number) => string | undefined {
  const { codeColumn } = table;
  const [indexByCode, otherConflict] = [new Map<unknown, number>(), table.conflicts?.()];
  return (row, index) => {
    const earlier = indexByCode.get(row[codeColumn]);
    if (earlier !== undefined)
      return `${codeColumn}: ${quote(row[codeColumn])} is on line ${lineOf(earlier)} too. Keep one.`;
    indexByCode.set(row[codeColumn], index);
    return otherConflict?.(row);
  };
}

/** What a spreadsheet has done to a row's cells, a message for each. */
function damageFinder(
  { codeColumn, row }: Table,
  rows: readonly Record<string, string>[],
): (index: number) => string[] {
  const codeDamage = codeDamageIn(rows.map((cells) => cells[codeColumn] ?? ''));
  return (index) =>
    Object.entries(rows[index] ?? {}).flatMap(([key, cell]) => {
      if (row.properties[key]?.['x-kind'] === 'imageOrAddress' && /^https?:/i.test(cell)) return [];
      const damage = key === codeColumn ? codeDamage(cell) : textDamage(cell);
      return damage ? `${key}: ${quote(cell)} ${damage}` : [];
    });
}

function readRows(
  table: Table,
  file: string,
  input: unknown,
  assets: AssetUrls,
  findings: Findings,
  damageIn?: (index: number) => string[],
): Row[] | undefined {
  const { noun } = table;
  const list = isPlainObject(input) ? input.items : input;
  if (!Array.isArray(list) || list.length === 0)
    return void findings.error(file, 1, `The file lists no ${noun}s. See ${table.docs} for its shape.`);
  const conflictOf = conflictFinder(table, (index) => findings.lineOf(file, [index]));
  const rows: Row[] = [];
  let problems = 0;
  for (const [index, item] of list.entries()) {
    const error = (_file: string, path: JsonPath, message: string): void => {
      problems++;
      findings.error(file, [index, ...path], message.replace(/^The file:/, `A ${noun}:`));
    };
    const damage = damageIn?.(index) ?? [];
    for (const message of damage) error(file, [], message);
    const read = damage.length > 0 ? undefined : readSettings(file, table.row, item, assets, { error });
    const row =
      read?.invalidKeys.size === 0 ? ((table.tidy?.(read.value as Row) ?? read.value) as Row) : undefined;
    const conflict = row && conflictOf(row, index);
    if (conflict) error(file, [], conflict);
    if (problems >= MAX_ROW_PROBLEMS)
      return void findings.error(file, [index], `The ${noun}s below this line are not checked yet.`);
    if (row) rows.push(row);
  }
  return problems === 0 ? rows : undefined;
}

/**
 * Reads a table file, if there is one. Its rows are stored apart from the revision, under a hash of their normal form, so
 * that brands and revisions with the same rows share one copy.
 */
export function readTable(
  table: Table,
  files: Layer['files'],
  assets: AssetUrls,
  findings: Findings,
  store: BrandFiles,
): { key: string; rows: Row[] } | undefined {
  const [first, second] = files;
  if (!first) return undefined;
  const [file, content] = first;
  if (second)
    return void findings.error(
      second[0],
      1,
      `The ${table.noun}s are in ${file} too. Keep one of the two files.`,
    );
  const isSheet = file.endsWith('.csv');
  const sheet = isSheet ? readCsvFile(file, content, table.row, findings) : undefined;
  const input = isSheet ? sheet : readJsonFile(file, content, findings);
  if (input === undefined) return undefined;
  const rows = readRows(table, file, input, assets, findings, sheet && damageFinder(table, sheet));
  if (!rows) return undefined;
  const stored = Buffer.from(JSON.stringify(rows));
  const key = `${createHash('sha256').update(stored).digest('hex').slice(0, 24)}.json`;
  store.set(key, stored);
  return { key, rows };
}
