import { createHash } from 'node:crypto';
import { isPlainObject } from '../../../../shared/tenant/schemas/schema-node';
import { CatalogueRow } from '../../../../shared/tenant/schemas/games';
import type { BrandFiles } from '../asset-store';
import { type Findings, type JsonPath, quote } from '../findings';
import { readCsvFile } from './read-csv-file';
import { readJsonFile } from './read-json-file';
import { readSettings } from './read-settings';
import { codeDamageIn, textDamage } from './sheet-damage';
import type { AssetUrls } from './value-readers';

/** One mistake in a spreadsheet's column is in every row. */
const MAX_PROBLEMS = 20;

/** Notes a row, and says how it goes against an earlier one. */
function clashFinder(
  lineOf: (index: number) => number,
): (row: CatalogueRow, index: number) => string | undefined {
  const [codes, vendorNames] = [new Map<string, number>(), new Map<string, string>()];
  return ({ gameCode, vassalage, vendorName }, index) => {
    const [twin, named = vendorName] = [codes.get(gameCode), vendorNames.get(vassalage)];
    if (twin !== undefined) return `gameCode: ${quote(gameCode)} is on line ${lineOf(twin)} too. Keep one.`;
    codes.set(gameCode, index);
    if (named) vendorNames.set(vassalage, named);
    return vendorName && vendorName !== named
      ? `vendorName: ${vassalage} is called ${quote(named)} above. Use one name.`
      : undefined;
  };
}

/** A spreadsheet's no-break space would otherwise make one vendor, and its wallet, into two. */
function withPlainSpaces(row: CatalogueRow): CatalogueRow {
  return { ...row, name: row.name.replace(/\s+/g, ' '), vendorName: row.vendorName?.replace(/\s+/g, ' ') };
}

/** What a spreadsheet has done to a row's cells, a message for each. */
function damageFinder(rows: readonly Record<string, string>[]): (index: number) => string[] {
  const codeDamage = codeDamageIn(rows.map(({ gameCode = '' }) => gameCode));
  return (index) =>
    Object.entries(rows[index] ?? {}).flatMap(([key, cell]) => {
      if (key === 'image' && /^https?:/i.test(cell)) return [];
      const damage = key === 'gameCode' ? codeDamage(cell) : textDamage(cell);
      return damage ? `${key}: ${quote(cell)} ${damage}` : [];
    });
}

function readRows(
  file: string,
  input: unknown,
  assets: AssetUrls,
  findings: Findings,
  damageIn?: (index: number) => string[],
): CatalogueRow[] | undefined {
  const list = isPlainObject(input) ? input.items : input;
  if (!Array.isArray(list) || list.length === 0)
    return void findings.error(file, 1, 'The file lists no games. See docs/games.md for its shape.');
  const clashOf = clashFinder((index) => findings.lineOf(file, [index]));
  const rows: CatalogueRow[] = [];
  let problems = 0;
  for (const [index, item] of list.entries()) {
    const error = (_file: string, path: JsonPath, message: string): void => {
      problems++;
      findings.error(file, [index, ...path], message.replace(/^The file:/, 'A game:'));
    };
    const damage = damageIn?.(index) ?? [];
    for (const message of damage) error(file, [], message);
    const read = damage.length > 0 ? undefined : readSettings(file, CatalogueRow, item, assets, { error });
    const row = read?.unsoundKeys.size === 0 ? withPlainSpaces(read.value as CatalogueRow) : undefined;
    const clash = row && clashOf(row, index);
    if (clash) error(file, [], clash);
    if (problems >= MAX_PROBLEMS)
      return void findings.error(file, [index], 'The games below this line are not checked yet.');
    if (row) rows.push(row);
  }
  return problems === 0 ? rows : undefined;
}

/**
 * Reads the brand's own list of games. It is kept apart from the revision, under a hash of its meaning, so brands and
 * revisions with the same list share one copy.
 */
export function readCatalogue(
  folder: string,
  [file, second]: readonly string[],
  assets: AssetUrls,
  findings: Findings,
  store?: BrandFiles,
): { key: string; rows: CatalogueRow[] } | undefined {
  if (!file) return undefined;
  if (second)
    return void findings.error(second, 1, `The games are in ${file} too. Keep one of the two files.`);
  const isSheet = file.endsWith('.csv');
  const sheet = isSheet ? readCsvFile(folder, file, CatalogueRow, findings) : undefined;
  const input = isSheet ? sheet : readJsonFile(folder, file, findings);
  if (input === undefined) return undefined;
  const rows = readRows(file, input, assets, findings, sheet && damageFinder(sheet));
  if (!rows) return undefined;
  const content = Buffer.from(JSON.stringify(rows));
  const key = `${createHash('sha256').update(content).digest('hex').slice(0, 24)}.json`;
  store?.set(key, content);
  return { key, rows };
}
