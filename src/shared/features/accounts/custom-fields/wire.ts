import { type Static, Type } from '@sinclair/typebox';
import { typed } from '@/shared/api/parts';
import { oneOf } from '@/shared/schema-parts';
import { PATTERN_IDS } from '../registration/fields';
import { CUSTOM_FIELD_TYPES, type CustomInput, type CustomValue } from './custom-field';

export const RULE_PROPERTIES = {
  required: Type.Boolean(),
  patternId: oneOf(PATTERN_IDS),
  acceptedPattern: Type.Optional(Type.String()),
  minLength: Type.Integer(),
  maxLength: Type.Integer(),
};

export const CustomFields = Type.Array(
  Type.Object({
    id: Type.String(),
    type: oneOf(CUSTOM_FIELD_TYPES),
    label: Type.String(),
    hint: Type.Optional(Type.String()),
    link: Type.Optional(Type.String()),
    options: Type.Array(Type.Object({ value: Type.String(), label: Type.String() })),
    ...RULE_PROPERTIES,
  }),
  { description: "The brand's own registration fields, in order." },
);

export const CUSTOM_INPUT = {
  custom: Type.Optional(
    Type.Unsafe<CustomInput>({
      type: 'object',
      description:
        "Answers to the brand's `customFields`, by id: a text, an option's value, a date as yyyy-MM-dd, or a boolean for a checkbox.",
      maxProperties: 100,
      additionalProperties: { type: ['string', 'boolean', 'null'], maxLength: typed().maxLength },
    }),
  ),
};

const Value = Type.Unsafe<CustomValue>({ type: ['string', 'boolean'] });

const CustomAnswer = Type.Object({
  id: Type.String(),
  value: Value,
  label: Type.String({ description: "The field's label when it was answered." }),
  option: Type.Optional(Type.String({ description: "The chosen option's label at that time." })),
  state: oneOf(['current', 'reworded', 'retired'], {
    description: 'Since then the label may have changed, or the field may have gone or changed its type.',
  }),
});

export type CustomAnswer = Static<typeof CustomAnswer>;

export const CUSTOM_OUTPUT = {
  custom: Type.Unsafe<Record<string, CustomValue>>({
    type: 'object',
    description: 'Every stored answer to a custom field, by id.',
    additionalProperties: Value,
  }),
  customAnswers: Type.Array(CustomAnswer, { description: 'The same answers, with what was asked.' }),
};
