import { helpOf } from '@/shared/site/help-text';
import { labelOf } from '@/shared/site/labels';
import { type Slot, slotOf } from '@/shared/site/slot';
import { isPlainObject, shapeOf } from '@/shared/tenant/schemas/schema-node';
import type { FieldProps } from './field-props';
import { fieldTypeOf, isFixed } from './field-types';

export interface KeyField extends Pick<FieldProps, 'slot' | 'label' | 'hint' | 'required'> {
  key: string;
  /** With the others at the top, folded under "More options", or a fold of its own at the end. */
  place: 'common' | 'rare' | 'group';
  /** It waits for another key's value. */
  isWaiting: boolean;
}

/** The fields of an object: its opening texts, its kind and what it cannot do without, then the rest in the schema's order. */
export function fieldsOf({ root, schema }: Slot, value: unknown): KeyField[] {
  const object = isPlainObject(value) ? value : {};
  const tag = schema.discriminator?.propertyName;
  const { properties = {}, required = [] } = tag ? shapeOf(schema, object[tag]) : schema;
  const headings = Object.values(properties).map((property) => property['x-form']?.headings);
  const fields = Object.entries(properties)
    .filter(([key, property]) => !isFixed(property) && !headings.includes(key))
    .map(([key, property]): KeyField => {
      const slot = slotOf(root, property);
      const [label, { rare, needs } = {}] = [
        property.title ?? labelOf(key, slot.schema),
        slot.schema['x-form'],
      ];
      const isGroup = fieldTypeOf(slot) === 'group' && !slot.schema.discriminator;
      return {
        key,
        slot,
        label,
        hint: helpOf(slot.schema, label),
        required: required.includes(key),
        place: rare ? 'rare' : isGroup ? 'group' : 'common',
        isWaiting: needs !== undefined && object[needs] === undefined && object[key] === undefined,
      };
    });
  const firstOther = fields.findIndex(
    ({ slot, required: isRequired }) =>
      !isRequired && !['text', 'richText'].includes(fieldTypeOf(slot) ?? ''),
  );
  const leads = (field: KeyField, index: number): boolean =>
    field.required === true || field.slot.schema.discriminator !== undefined || index < firstOther;
  return [...fields.filter(leads), ...fields.filter((field, index) => !leads(field, index))];
}
