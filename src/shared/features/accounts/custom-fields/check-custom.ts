import { toAsciiDigits } from '@/shared/digits';
import { type Problem, type Problems, REQUIRED } from '@/shared/forms/problem';
import { cleanText } from '@/shared/forms/typed-text';
import { breachOf } from '../registration/check-field';
import { readDate } from '../registration/dates';
import { type CustomField, type CustomInput, customName, type CustomValue } from './custom-field';

type Field = CustomField<unknown>;

/** A browser's date input reads a year that was typed with two digits as one of the first century. */
const EARLIEST_DATE = '1900-01-01';

const MALFORMED: Problem = { key: 'pattern.custom' };
const NOT_CHOSEN: Problem = { key: 'problem.choose' };

function checkText(text: string, field: Field): string | Problem {
  if (/[\p{Cc}\p{Cs}]/u.test(text)) return MALFORMED;
  const breach = breachOf(text, field);
  if (!breach) return text;
  // Where a pattern asks for digits, those of any script will do. Free text stays as it was written.
  const ascii = toAsciiDigits(text);
  return breachOf(ascii, field) ? breach : ascii;
}

function checkDate(text: string, { patternId }: Field): string | Problem {
  const monthFirst = patternId === 'dateMdy';
  const date = readDate(toAsciiDigits(text), monthFirst);
  return date && date >= EARLIEST_DATE ? date : { key: monthFirst ? 'pattern.dateMdy' : 'pattern.dateYmd' };
}

function checkChoice(text: string, { options }: Field): string | Problem {
  return options.find(({ value }) => cleanText(value) === text)?.value ?? NOT_CHOSEN;
}

const CHECKS = { text: checkText, date: checkDate, choice: checkChoice };

/** The value as it is stored, which is "" for a blank, or what is wrong with it. */
function checkValue(field: Field, given: CustomValue): CustomValue | Problem {
  const { type, required } = field;
  const value = typeof given === 'string' ? cleanText(given) : given;
  if (type === 'checkbox') {
    if (typeof value === 'string' && value !== '') return MALFORMED;
    return required && !value ? { key: 'problem.tick' } : value;
  }
  if (typeof value !== 'string') return MALFORMED;
  if (value !== '') return CHECKS[type](value, field);
  if (!required) return value;
  return type === 'choice' ? NOT_CHOSEN : REQUIRED;
}

export interface CheckedCustom {
  /** By field id. A blank is "". */
  values: Map<string, CustomValue>;
  problems: Problems;
}

/** Checks the answers to these fields. One that is left out is a blank, and an id that is not among them is refused. */
export function checkCustom(fields: readonly Field[], input: CustomInput = {}): CheckedCustom {
  const given = new Map(Object.entries(input));
  const checked: CheckedCustom = { values: new Map(), problems: {} };
  for (const field of fields) {
    const result = checkValue(field, given.get(field.id) ?? '');
    if (typeof result === 'object') checked.problems[customName(field.id)] = result;
    else checked.values.set(field.id, result);
    given.delete(field.id);
  }
  for (const id of given.keys()) checked.problems[customName(id)] = { key: 'problem.notAsked' };
  return checked;
}

/** As `checkCustom`, for an edit: the fields that are left out stay as they are, so they are not checked. */
export function checkCustomChanges(fields: readonly Field[], input: CustomInput = {}): CheckedCustom {
  return checkCustom(
    fields.filter(({ id }) => Object.hasOwn(input, id)),
    input,
  );
}
