import { basename, dirname } from 'node:path';
import { readCsvFile } from '@/server/tenants/compile/reading/read-csv-file';
import { readWording } from '@/server/tenants/compile/reading/read-locales';
import { translationDamage } from '@/server/tenants/compile/reading/sheet-damage';
import { readWithinLimit } from '@/server/tenants/sources/folder';
import { fromCsvCell } from '@/shared/csv';
import { Findings, type Problem, quote } from '@/shared/tenant/findings';
import { englishSource } from '@/shared/wording/english';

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
  const read = readCsvFile(file, readWithinLimit(path), schema, findings) ?? [];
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
