import { memoise } from '@/shared/memoise';
import { KNOWN_LANGUAGES, scriptOf } from '@/shared/wording/languages';
import { isMojibake } from './mojibake';

/** How a spreadsheet has damaged a cell: the rest of a sentence that starts with the cell. */
type Damage = string | undefined;

/** Nearly all error values are capitals between "#" and "!" or "?", in whichever language. */
const ERROR_SHAPE = /^#[¿¡]?\p{Lu}[\p{Lu}_./0]*[!?]$/u;

/** The others: "not available" in most languages, those in scripts with no capitals, and LibreOffice's. */
const OTHER_ERRORS =
  /^(#(\p{Lu}\/\p{Lu}|NV|YOK|PUUTTUU|HIÁNYZIK|NEDOSTUPNÝ|\p{Lu}+(_\p{Lu}+)+|(スピル|溢出|溢位|분산)!)|(Err|Fehler|Errore) ?:5\d\d|#{4,})$/u;

/** Question marks that no sentence puts there: alone, at the start, or inside a word. A link's query is none of those. */
const LOST_LETTERS = /\ufffd|^\?$|^[^\p{L}]*\?\?|\?(?![\w-]+=)[a-z]|[A-Z]\?(?![\w-]+=)[A-Z](?![a-z])/u;

const LOST_LETTERS_MESSAGE =
  'has lost letters to an older encoding. Go back to the workbook, and save it as "CSV UTF-8".';

export function controlDamage(text: string): Damage {
  return /[^\P{Cc}\n\t]/u.test(text) ? 'has an invisible control character. Type it again.' : undefined;
}

export function textDamage(cell: string): Damage {
  if (ERROR_SHAPE.test(cell) || OTHER_ERRORS.test(cell))
    return "is a spreadsheet's error. Make the cell text, and type it again.";
  if (isMojibake(cell))
    return 'was opened in the wrong encoding. Import the original as UTF-8, and save it as "CSV UTF-8".';
  return LOST_LETTERS.test(cell) ? LOST_LETTERS_MESSAGE : controlDamage(cell);
}

/** "VIP??" may be meant in French, but not in a language with another script, of which it has no letter. */
export function translationDamage(cell: string, language: string, english = ''): Damage {
  const damage = textDamage(cell);
  if (damage || !cell.includes('?') || english.includes(cell)) return damage;
  const isLatin = ['Latn', ''].includes(scriptOf(language));
  return isLatin || /[^\P{L}\p{sc=Latn}]/u.test(cell) ? undefined : LOST_LETTERS_MESSAGE;
}

/** `1E5` is a code. A spreadsheet writes the exponent's sign, or a fraction before it. */
const EXPONENT = /^\d([.,]\d+E\+?|E\+|([.,]\d+)?E-(?=\d\d))\d{1,3}$/i;

const FORMATTED_NUMBER = /^(\d+[.,]0+|[1-9]\d{0,2}([,.'’\s])(\d{2,3}\2)*\d{3}([.,]0+)?)$/;

const NUMERIC_DATE =
  /^(\d{1,2}([./-])\d{1,2}\2(19|20)\d\d|\d{1,2}\/\d{1,2}\/\d\d|(19|20)\d\d([./-])\d{1,2}\5\d{1,2})([ T]\d.*)?$|^\d{1,4}[年月년월] ?\d{1,2}[月日월일]/;

const DAY_AND_MONTH = /^\d{1,2}(?:-|\. ?)([\p{L}\p{M}.]+?)(?:[-. ]\d\d(?:\d\d)?)?$/u;
const MONTH_AND_YEAR = /^([\p{L}\p{M}.]+)[- ]\d\d$/u;

/** These are short month names in some language, but in a code they are more likely English words. */
const ENGLISH_WORDS = ['set', 'out', 'gen', 'mag', 'mac', 'lip'];

const foldMonth = (name: string): string => name.toLowerCase().replaceAll('.', '');

const monthsIn = memoise((language) => {
  const format = new Intl.DateTimeFormat(language, { month: 'short', calendar: 'gregory', timeZone: 'UTC' });
  const names = Array.from({ length: 12 }, (_, month) => foldMonth(format.format(Date.UTC(2000, month))));
  // Windows cuts most names to three letters, and has its own for the German March.
  return new Set([...names, ...names.map((name) => name.slice(0, 3)), 'mrz']);
});

function isDate(cell: string): boolean {
  if (NUMERIC_DATE.test(cell)) return true;
  const leading = foldMonth(MONTH_AND_YEAR.exec(cell)?.[1] ?? '');
  const month = ENGLISH_WORDS.includes(leading)
    ? ''
    : leading || foldMonth(DAY_AND_MONTH.exec(cell)?.[1] ?? '');
  return month.length >= 3 && KNOWN_LANGUAGES.some((language) => monthsIn(language).has(month));
}

/** A spreadsheet keeps 15 digits. One long code may end in a zero by chance, but not all of a column's. */
function hasRoundedCodes(column: readonly string[]): boolean {
  const extraDigits = column.map((cell) => /^[1-9]\d{14}(\d+)$/.exec(cell)?.[1] ?? '').join('');
  return /^0{3,}$/.test(extraDigits);
}

const IMPORT_AS_TEXT = 'Import the original with this column as text.';

/** For the cells of a column of codes, which a spreadsheet converts to numbers and dates where it can. */
export function codeDamageIn(column: readonly string[]): (cell: string) => Damage {
  const isRounded = hasRoundedCodes(column);
  return (cell) => {
    if (EXPONENT.test(cell) || (isRounded && /^[1-9]\d{15,}$/.test(cell)))
      return `is a long code that a spreadsheet shortened, so it has lost digits. ${IMPORT_AS_TEXT}`;
    if (FORMATTED_NUMBER.test(cell))
      return `is a code that a spreadsheet turned into a number. ${IMPORT_AS_TEXT}`;
    if (isDate(cell)) return `is a code that a spreadsheet turned into a date. ${IMPORT_AS_TEXT}`;
    if (/^(=".*"|'\d+)$/.test(cell))
      return "has a spreadsheet's marks that keep a cell as text. Write the code alone.";
    return textDamage(cell);
  };
}
