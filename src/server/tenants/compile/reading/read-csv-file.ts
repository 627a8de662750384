import { CsvError, type Info, parse } from 'csv-parse/sync';
import { nearest, suggest } from '@/shared/suggest';
import { type Findings, quote } from '@/shared/tenant/findings';
import { bytesOf } from '../layer';
import { decodeText } from './decode-text';
import { reportUnreadable } from './read-json-file';
import { Unreadable } from './unreadable';

/** Excel may name the delimiter on a line of its own. */
const DELIMITER_LINE = /^"?sep=.\s*$/im;

/** The key of a column that is unknown and no misspelling, such as a game studio's own notes. */
const IGNORED = '-';

const MAX_ROWS = 100_000;

const HEAD_CHARACTERS = 10_000;

interface RowSchema {
  properties: object;
  required?: string[];
  /** If true, a heading is reported as misspelt only when it is near a required column. */
  additionalProperties?: unknown;
  /** A heading near one of these may be the operator's own, as "Flags" is near "tags", so it gets only a warning. */
  'x-lenient-columns'?: string[];
}

function normaliseHeading(heading: string): string {
  return heading.toLowerCase().replace(/[\s_-]/g, '');
}

function hasColumns(cells: readonly string[], required: readonly string[]): boolean {
  return required.every((column) =>
    cells.some((cell) => normaliseHeading(cell) === normaliseHeading(column)),
  );
}

/** The delimiter of the heading row. A title above that row may contain another. */
function delimiterOf(text: string, required: readonly string[]): string {
  const lines = text
    .slice(0, HEAD_CHARACTERS)
    .replaceAll('"', '')
    .split(/[\r\n]/);
  const splitsHeadings = (delimiter: string): boolean =>
    lines.some((line) => hasColumns(line.split(delimiter), required));
  return [',', ';', '\t'].find(splitsHeadings) ?? /[,;\t]/.exec(text)?.[0] ?? ',';
}

function parseRecords(written: string, required: readonly string[]): { record: string[]; info: Info }[] {
  const text = written.replace(DELIMITER_LINE, '');
  const options = {
    delimiter: delimiterOf(text, required),
    info: true,
    to: MAX_ROWS + 2,
    trim: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    skip_records_with_empty_values: true,
  };
  try {
    return parse(text, options) as unknown as { record: string[]; info: Info }[];
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause =
      error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'A quote is opened and never closed' : 'A quote is misplaced';
    throw new Unreadable(`${cause}, on this line or above it.`, Number(error.lines));
  }
}

function keysOf(
  headings: string[],
  line: number,
  { properties, required = [], additionalProperties, 'x-lenient-columns': lenient = [] }: RowSchema,
): string[] {
  const columns = Object.keys(properties);
  const absent = (additionalProperties === true ? required : columns).filter(
    (column) => !hasColumns(headings, [column]) && !lenient.includes(column),
  );
  const keys = headings.map((heading) => {
    const key = columns.find((column) => normaliseHeading(column) === normaliseHeading(heading));
    if (key || heading === '') return key ?? '';
    if (!nearest(heading, absent)) return IGNORED;
    throw new Unreadable(`The column ${quote(heading)} is unknown.${suggest(heading, absent)}`, line);
  });
  const twice = keys.find((key, index) => key && key !== IGNORED && keys.indexOf(key) !== index);
  if (twice) throw new Unreadable(`There are two columns for ${twice}. Keep one.`, line);
  const missing = required.filter((key) => !keys.includes(key));
  if (missing.length > 0)
    throw new Unreadable(`The first row must name the columns, and lacks ${missing.join(', ')}.`, line);
  return keys;
}

/**
 * The rows under a heading row, as objects. A title may stand above it.
 * Undefined once the reason has been reported.
 */
export function readCsvFile(
  file: string,
  content: Buffer | Unreadable,
  schema: RowSchema,
  findings: Findings,
): Record<string, string>[] | undefined {
  const { required = [] } = schema;
  try {
    const records = parseRecords(decodeText(bytesOf(content)), required);
    const firstExtra = records[MAX_ROWS + 1];
    if (firstExtra)
      throw new Unreadable(
        `The file has more than ${MAX_ROWS.toLocaleString('en')} rows.`,
        firstExtra.info.lines,
      );
    const headIndex = records.findIndex(({ record }) => hasColumns(record, required));
    const [head, ...rows] = records.slice(Math.max(headIndex, 0));
    if (headIndex > 0) findings.warn(file, 1, 'The rows above the names of the columns are not read.');
    const keys = keysOf(head?.record ?? [], head?.info.lines ?? 1, schema);
    const lenient = schema['x-lenient-columns']?.filter((column) => !keys.includes(column)) ?? [];
    for (const heading of head?.record.filter((_, index) => keys[index] === IGNORED) ?? []) {
      const advice = nearest(heading, lenient, 1) ? suggest(heading, lenient) : '';
      findings.warn(file, head?.info.lines ?? 1, `The column ${quote(heading)} is not read.${advice}`);
    }
    findings.setLines(file, ([row]) => rows[Number(row)]?.info.lines ?? 1);
    return rows.map(({ record, info }) => {
      if (record.some((cell, index) => cell !== '' && !keys[index]))
        throw new Unreadable(
          'This row has a value with no column. Put a text with a comma in quotes.',
          info.lines,
        );
      return Object.fromEntries(
        keys.flatMap((key, index) => (key && key !== IGNORED ? [[key, record[index] ?? '']] : [])),
      );
    });
  } catch (error) {
    reportUnreadable(findings, file, error);
    return undefined;
  }
}
