import { basename, dirname } from 'node:path';
import { Findings, type Problem, quote } from '../../server/platform/tenants/findings';
import { readCsvFile } from '../../server/platform/tenants/reading/read-csv-file';
import { readWording } from '../../server/platform/tenants/reading/read-locales';
import { translationDamage } from '../../server/platform/tenants/reading/sheet-damage';
import { fromCsvCell } from '../../shared/csv';
import { englishSource } from '../../shared/wording/english';

export const COLUMNS = ['key', 'english', 'translation', 'status'] as const;

type Cells = Partial<Record<(typeof COLUMNS)[number], string>>;

export interface SheetRow extends Cells {
  key: string;
  translation: string;
}

/** The rows of a translator's CSV that have a text for a known key. They pass the checks that a locale file does. */
export function readSheet(path: string, language: string): { rows: SheetRow[]; problems: Problem[] } {
  const [folder, file] = [dirname(path), basename(path)];
  const findings = new Findings(folder);
  const schema = {
    properties: Object.fromEntries(COLUMNS.map((name) => [name, {}])),
    required: ['key', 'translation'],
    additionalProperties: true,
  };
  const read = readCsvFile(folder, file, schema, findings) ?? [];
  const rows = read.map(
    (cells) =>
      Object.fromEntries(
        Object.entries(cells).map(([name, cell]) => [name, fromCsvCell(cell)]),
      ) as unknown as SheetRow,
  );
  const entries = rows.flatMap(({ key, translation: value }, index) => {
    if (value === '') return [];
    const damage = translationDamage(value, language, englishSource(key));
    if (key === '') findings.warn(file, [index], 'This row has no key, so it is not read.');
    else if (damage) findings.error(file, [index], `${key}: ${quote(value)} ${damage}`);
    else return { key, path: [index], value };
    return [];
  });
  const texts = readWording(file, language, entries, findings);
  return {
    rows: rows.filter(({ key, translation }) => translation !== '' && Object.hasOwn(texts, key)),
    problems: findings.problems,
  };
}
