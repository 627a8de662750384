import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeText } from '@/server/tenants/compile/reading/decode-text';
import { parseJson } from '@/server/tenants/compile/reading/parse-json';
import { readCsvFile } from '@/server/tenants/compile/reading/read-csv-file';
import { Unreadable } from '@/server/tenants/compile/reading/unreadable';
import { fromCsvCell, toCsv } from '@/shared/csv';
import { Findings } from '@/shared/tenant/findings';

const SEEDED = { seed: 11, numRuns: 300 };

const madeOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 12 });

const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
];

const saving = fc.tuple(fc.constantFrom(...ENCODINGS), fc.constantFrom('\n', '\r\n', '\r')).map(
  ([encode, lineEnd]) =>
    (text) =>
      encode(text.replaceAll('\n', lineEnd)),
);

describe('a settings file', () => {
  test('means what JSON.parse says, however it is saved, with comments and trailing commas', () => {
    fc.assert(
      fc.property(fc.jsonValue(), saving, (value, save) => {
        const clean = JSON.stringify({ value }, null, 1);
        const edited = `// "}\n${clean.replace(/(?<=[^,[{])\n/g, ', /* ] */\n')}\n`;
        const read = parseJson(decodeText(save(edited)));
        expect([JSON.stringify(read.value), read.conflicts]).toEqual([JSON.stringify({ value }), []]);
      }),
      SEEDED,
    );
  });

  test('that is cut short anywhere is refused, at a line that it has', () => {
    fc.assert(
      fc.property(fc.jsonValue(), fc.nat(), (value, cut) => {
        const whole = JSON.stringify({ value }, null, 1);
        const text = whole.slice(0, cut % whole.length);
        const atOwnLine = (error) => error instanceof Unreadable && error.line <= text.split('\n').length;
        expect(() => parseJson(text)).toThrow(expect.toSatisfy(atOwnLine));
      }),
      SEEDED,
    );
  });
});

describe('CSV', () => {
  const awkward = madeOf('a', '1', ' ', ',', ';', '\t', '"', '\n', '=', '-', '@', 'ễ', '🎲');
  const schema = { properties: { key: {}, text: {} }, required: ['key'] };
  function read(bytes) {
    const findings = new Findings('demo');
    return {
      rows: readCsvFile('sheet.csv', Buffer.from(bytes), schema, findings),
      problems: findings.problems,
    };
  }

  test('that we write has no cell that a spreadsheet would run', () => {
    fc.assert(
      fc.property(fc.array(awkward, { minLength: 2 }), (row) => {
        const [cells] = parse(toCsv([row]), { bom: true });
        expect(cells).toHaveLength(row.length);
        expect(cells.filter((cell) => /^\s*[=@-]/.test(cell) && !/^-\d+$/.test(cell))).toEqual([]);
      }),
      SEEDED,
    );
  });

  test('that we write reads back the same, however it is saved', () => {
    fc.assert(
      fc.property(fc.array(awkward), saving, (texts, save) => {
        const csv = toCsv([['key', 'text'], ...texts.map((text, index) => [`k${index}`, text])]);
        const { rows } = read(save(csv.slice(1).replaceAll('\r\n', '\n')));
        expect(rows.map(({ text }) => fromCsvCell(text))).toEqual(texts.map((text) => text.trim()));
      }),
      SEEDED,
    );
  });

  test('of any content gives rows or a message that names the cause', () => {
    fc.assert(
      fc.property(madeOf('key', 'text', 'kye', ',', ';', '"', '\n', ' ', 'sep=;', 'x'), (text) => {
        const { rows, problems } = read(text);
        const errors = problems.filter(({ severity }) => severity === 'error');
        expect(errors).toHaveLength(rows ? 0 : 1);
        expect(errors[0]?.message ?? '').not.toContain('cannot be read');
      }),
      SEEDED,
    );
  });
});
