import type { TenantConfig } from '@/shared/definitions/config';
import { localise, type LocalisedText } from '@/shared/tenant/localised-text';
import type { CustomField } from './custom-field';

const MAX_ANSWER_LENGTH = 255;

/** The custom fields that are enabled, with their defaults. */
export function resolveCustomFields({
  files,
}: {
  files: Pick<TenantConfig['files'], 'register.json'>;
}): CustomField<LocalisedText>[] {
  return (files['register.json']?.custom ?? []).flatMap(({ enabled = true, options = [], ...field }) =>
    enabled
      ? {
          type: 'text',
          required: false,
          patternId: 'any',
          minLength: 1,
          maxLength: MAX_ANSWER_LENGTH,
          ...field,
          options: options.map(({ value, label }) => ({ value, label: label ?? value })),
        }
      : [],
  );
}

export function localiseCustomField(
  { label, hint, options, ...rule }: CustomField<LocalisedText>,
  language: string,
  defaultLanguage: string,
): CustomField {
  const text = (value: LocalisedText): string => localise(value, language, defaultLanguage);
  return {
    ...rule,
    label: text(label),
    hint: hint && text(hint),
    options: options.map((option) => ({ ...option, label: text(option.label) })),
  };
}
