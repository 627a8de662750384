import type { FormValues } from '@/client/runtime/forms/draft';
import {
  type CustomField,
  type CustomInput,
  customName,
} from '@/shared/features/accounts/custom-fields/custom-field';
import type { CustomAnswer } from '@/shared/features/accounts/custom-fields/wire';

/** What a form holds for these fields, as a call takes it. */
export function customInputOf(fields: readonly CustomField<unknown>[], values: FormValues): CustomInput {
  return Object.fromEntries(
    fields.map(({ id, type }) => {
      const value = values[customName(id)] ?? '';
      return [id, type === 'checkbox' ? value === 'on' : value];
    }),
  );
}

/** The stored answers that still have a field, as a form holds them. */
export function formValuesOf(answers: readonly CustomAnswer[]): FormValues {
  return Object.fromEntries(
    answers
      .filter(({ state }) => state !== 'retired')
      .map(({ id, value }) => [customName(id), value === true ? 'on' : value || '']),
  );
}
