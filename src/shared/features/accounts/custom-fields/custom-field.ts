import type { FieldRule } from '../registration/fields';

export const CUSTOM_FIELD_TYPES = ['text', 'choice', 'checkbox', 'date'] as const;

export type CustomFieldType = (typeof CUSTOM_FIELD_TYPES)[number];

/** A field of the brand's own, from register.json. A tenant has its texts in every language, and a browser in one. */
export interface CustomField<Text = string> extends Omit<FieldRule, 'enabled'> {
  id: string;
  type: CustomFieldType;
  label: Text;
  hint?: Text;
  link?: string;
  /** Empty unless it is a choice. */
  options: { value: string; label: Text }[];
}

/** A checkbox's is a boolean, a choice's is the option's `value`, and a date's is yyyy-MM-dd. */
export type CustomValue = string | boolean;

/** By field id. Null and "" are blanks. */
export type CustomInput = Readonly<Record<string, CustomValue | null>>;

const PREFIX = 'custom.';

/** A custom field's name in a form and among a refusal's `fields`, where it cannot clash with a built-in one. */
export function customName(id: string): string {
  return PREFIX + id;
}

export function isCustomName(name: string): boolean {
  return name.startsWith(PREFIX);
}
