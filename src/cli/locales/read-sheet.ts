import { basename, dirname } from 'node:path';
import { Findings, type Problem } from '../../server/platform/tenants/findings';
import { readCsvFile } from '../../server/platform/tenants/reading/read-csv-file';
import { readWording } from '../../server/platform/tenants/reading/read-locales';
import { fromCsvCell } from '../../shared/csv';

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
  };
  const read = (readCsvFile(folder, file, schema, findings) ?? []) as Record<string, string>[];
  const rows = read.map(
    (cells) =>
      Object.fromEntries(
        Object.entries(cells).map(([name, cell]) => [name, fromCsvCell(cell)]),
      ) as unknown as SheetRow,
  );
  const entries = rows.map(({ key, translation }, index) => ({ key, path: [index], value: translation }));
  const texts = readWording(
    file,
    language,
    entries.filter(({ value }) => value !== ''),
    findings,
  );
  return {
    rows: rows.filter(({ key, translation }) => translation !== '' && Object.hasOwn(texts, key)),
    problems: findings.problems,
  };
}
