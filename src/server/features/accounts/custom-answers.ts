import { type Reader, textOf } from '@/server/platform/content/reader';
import { dateText } from '@/server/platform/date-text';
import type { CheckedCustom } from '@/shared/features/accounts/custom-fields/check-custom';
import type { CustomField } from '@/shared/features/accounts/custom-fields/custom-field';
import type { CustomAnswer } from '@/shared/features/accounts/custom-fields/wire';
import { recordOf } from '@/shared/records';
import type { LocalisedText } from '@/shared/tenant/localised-text';
import type { StoredAnswer } from './tables';

type Field = CustomField<LocalisedText>;

const STAFF_LANGUAGE = 'en';

function optionLabel({ options }: Field, chosen: StoredAnswer['value']): LocalisedText | undefined {
  return options.find(({ value }) => value === chosen)?.label;
}

function answerTo(reader: Reader, field: Field, value: StoredAnswer['value']): StoredAnswer {
  const asShown = (text: LocalisedText): LocalisedText =>
    recordOf([reader.language, STAFF_LANGUAGE], (language) => textOf(text, { ...reader, language }));
  const option = optionLabel(field, value);
  return {
    id: field.id,
    type: field.type,
    value,
    label: asShown(field.label),
    option: option && asShown(option),
    language: reader.language,
    answeredAt: new Date(reader.nowMs).toISOString(),
  };
}

/** The stored answers with checked values laid over them. A blank removes an answer. */
export function withAnswers(
  reader: Reader,
  stored: readonly StoredAnswer[],
  values: CheckedCustom['values'],
): StoredAnswer[] {
  const answers = new Map(stored.map((answer) => [answer.id, answer]));
  for (const field of reader.tenant.customFields) {
    const value = values.get(field.id);
    if (value === '') answers.delete(field.id);
    else if (value !== undefined) answers.set(field.id, answerTo(reader, field, value));
  }
  return [...answers.values()];
}

function fieldOf({ tenant }: Reader, answer: StoredAnswer): Field | undefined {
  return tenant.customFields.find(({ id, type }) => id === answer.id && type === answer.type);
}

/** An answer with the words that it was given to. Those must not be replaced by newer ones, which nobody agreed to. */
export function describeAnswer(reader: Reader, answer: StoredAnswer): CustomAnswer {
  const { id, value, label, option, language } = answer;
  const field = fieldOf(reader, answer);
  const answerer = { ...reader, language };
  if (field && textOf(field.label, answerer) === textOf(label, answerer))
    return {
      id,
      value,
      label: textOf(field.label, reader),
      option: textOf(option, reader),
      state: 'current',
    };
  return {
    id,
    value,
    label: textOf(label, reader),
    option: textOf(option, reader),
    state: field ? 'reworded' : 'retired',
  };
}

function answerText({ value, option }: CustomAnswer): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return option ?? value;
}

/** An answer as the back office lists it: under the field's label, and with what has changed since it was given. */
export function answerForStaff(caller: Reader, answer: StoredAnswer): [label: string, value: string] {
  const reader = { ...caller, language: STAFF_LANGUAGE };
  const described = describeAnswer(reader, answer);
  const field = fieldOf(reader, answer);
  // It matters when a consent was given.
  const when = answer.type === 'checkbox' ? `, ${dateText(Date.parse(answer.answeredAt), reader)}` : '';
  const asked = textOf(answer.label, { ...reader, language: answer.language });
  const notes = { current: '', reworded: ` (asked as “${asked}”)`, retired: ' (no longer asked)' };
  return [
    field ? textOf(field.label, reader) : described.label,
    answerText(described) + when + notes[described.state],
  ];
}

/** An answer in a spreadsheet. Its column is headed by the words that it was given to, and by the id, since two fields may share those. */
export function answerCell(caller: Reader, answer: StoredAnswer): [column: string, text: string] {
  const described = describeAnswer({ ...caller, language: STAFF_LANGUAGE }, answer);
  return [`${described.label} (${answer.id})`, answerText(described)];
}
