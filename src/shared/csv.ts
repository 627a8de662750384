/** A spreadsheet runs a cell that starts with one of these. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

const NUMBER = /^-?\d+(\.\d+)?$/;

function cell(text: string): string {
  const inert = FORMULA.test(text) && !NUMBER.test(text) ? `'${text}` : text;
  // Where the comma is the decimal mark, a spreadsheet splits at semicolons.
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** RFC 4180, with the byte-order mark that Excel needs to read UTF-8. Text stays text, and numbers stay numbers. */
export function toCsv(rows: readonly (readonly string[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
}

/** A cell's text as it was before `toCsv` and a spreadsheet had it. */
export function fromCsvCell(written: string): string {
  const text = written.replace(/\r\n?/g, '\n').trimStart().normalize('NFC');
  return (text.startsWith("'") && FORMULA.test(text.slice(1)) ? text.slice(1) : text).trim();
}
