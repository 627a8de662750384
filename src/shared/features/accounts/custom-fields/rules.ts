import type { Rule } from '@/shared/definitions/config';
import { cleanText } from '@/shared/forms/typed-text';
import { checkUniqueIds } from '@/shared/tenant/content-rules';
import type { LocalisedText } from '@/shared/tenant/localised-text';
import { FIELD_NAMES } from '../registration/fields';
import type { RegisterFile } from '../schemas';
import type { CustomFieldType } from './custom-field';

const FILE = 'register.json';

/** A label is stored with each answer. */
const MAX_TEXT_LENGTH = 500;

type WrittenField = NonNullable<RegisterFile['custom']>[number];

type Fault = [path: (string | number)[], message: string];

/** The keys that only some types take. */
const TYPES_BY_KEY: [keyof WrittenField, CustomFieldType[]][] = [
  ['options', ['choice']],
  ['patternId', ['text', 'date']],
  ['acceptedPattern', ['text']],
  ['minLength', ['text']],
  ['maxLength', ['text']],
];

function* textFaults(path: Fault[0], text: LocalisedText | undefined): Generator<Fault> {
  if (text === undefined) return;
  const lengths = (typeof text === 'string' ? [text] : Object.values(text)).map((each) => [...each].length);
  const longest = Math.max(0, ...lengths);
  const key = String(path.at(-1));
  if (longest === 0) yield [path, `"${key}" is empty. Fill it in.`];
  if (longest > MAX_TEXT_LENGTH)
    yield [path, `"${key}" has ${longest} characters, and the limit is ${MAX_TEXT_LENGTH}.`];
}

function* typeFaults(field: WrittenField): Generator<Fault> {
  const { type = 'text', patternId, options = [] } = field;
  for (const [key, types] of TYPES_BY_KEY)
    if (key in field && !types.includes(type))
      yield [
        [key],
        `"${key}" is for a ${types.join(' or a ')}, and this is a ${type}. Remove it, or change "type".`,
      ];
  const isDatePattern = patternId?.startsWith('date');
  if (type === 'date' && isDatePattern === false)
    yield [['patternId'], 'the "patternId" of a date is "dateYmd" or "dateMdy".'];
  if (type === 'text' && isDatePattern) yield [['patternId'], 'for a date, write "type": "date".'];
  if (type === 'choice' && options.length === 0)
    yield [['type'], 'a choice needs "options", such as ["Radio", "A friend"].'];
}

function* faultsOf(field: WrittenField): Generator<Fault> {
  yield* typeFaults(field);
  yield* textFaults(['label'], field.label);
  yield* textFaults(['hint'], field.hint);
  const seen = new Set<string>();
  for (const [index, { value, label }] of (field.options ?? []).entries()) {
    const chosenBy = cleanText(value);
    if (!chosenBy) yield [['options', index], 'an option is empty. Fill it in.'];
    else if (seen.has(chosenBy))
      yield [['options', index], `the option "${value}" is listed twice. Keep one.`];
    seen.add(chosenBy);
    yield* textFaults(['options', index, 'label'], label);
  }
}

export const checkCustomFields: Rule = ({ files }, findings) => {
  const fields = files[FILE]?.custom ?? [];
  checkUniqueIds(findings, FILE, fields, ['custom']);
  for (const [index, field] of fields.entries()) {
    for (const [path, message] of faultsOf(field))
      findings.error(FILE, ['custom', index, ...path], `${field.id}: ${message}`);
    const builtIn = FIELD_NAMES.find((name) => name.toLowerCase() === field.id.toLowerCase());
    if (builtIn)
      findings.warn(
        FILE,
        ['custom', index, 'id'],
        `${field.id}: a custom field does not stand in for the built-in one. To ask for that, write "${builtIn}": {} beside "custom".`,
      );
  }
};
