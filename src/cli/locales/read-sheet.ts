import { basename, dirname } from 'node:path';
import { Findings, type Problem } from '../../server/platform/tenants/findings';
import { readCsvFile } from '../../server/platform/tenants/reading/read-csv-file';
import { readWording } from '../../server/platform/tenants/reading/read-locales';
import { fromCsvCell } from '../../shared/csv';

export const COLUMNS = ['key', 'english', 'translation', 'status'] as const;

/** What a spreadsheet leaves of a text that it took for a formula: `#NAME?`, in any language, and the like. */
const FORMULA_ERROR = /^(#[¿¡]?[\p{Lu}/0]+[!?]|#N\/A|Err:\d{3})$/u;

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
  const read = (readCsvFile(folder, file, schema, findings) ?? []) as Record<string, string>[];
  const rows = read.map(
    (cells) =>
      Object.fromEntries(
        Object.entries(cells).map(([name, cell]) => [name, fromCsvCell(cell)]),
      ) as unknown as SheetRow,
  );
  const entries = rows.flatMap(({ key, translation: value }, index) => {
    if (value === '') return [];
    if (key === '') findings.warn(file, [index], 'This row has no key, so it is not read.');
    else if (FORMULA_ERROR.test(value))
      findings.error(
        file,
        [index],
        `${key}: ${value} is a spreadsheet's error. Make the cell text, and type it again.`,
      );
    else return { key, path: [index], value };
    return [];
  });
  const texts = readWording(file, language, entries, findings);
  return {
    rows: rows.filter(({ key, translation }) => translation !== '' && Object.hasOwn(texts, key)),
    problems: findings.problems,
  };
}
