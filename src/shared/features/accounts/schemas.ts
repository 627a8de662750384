import { type Static, type TInteger, type TOptional, Type } from '@sinclair/typebox';
import { closedObject, oneOf, recordOf } from '@/shared/schema-parts';
import { identifier, localised, stringOf } from '@/shared/tenant/schemas/parts';
import { CUSTOM_FIELD_TYPES } from './custom-fields/custom-field';
import { FIELD_NAMES, PATTERN_IDS } from './registration/fields';

const ruleProperties = {
  enabled: Type.Optional(
    Type.Boolean({ description: 'Whether the form shows it. Listing a field shows it.' }),
  ),
  required: Type.Optional(Type.Boolean({ description: 'Whether it must be filled in.' })),
  patternId: Type.Optional(oneOf(PATTERN_IDS, { description: 'A built-in pattern and its message.' })),
  acceptedPattern: Type.Optional(
    stringOf('pattern', 'A regular expression that replaces the built-in pattern. "*" accepts anything.', {
      maxLength: 500,
    }),
  ),
  minLength: Type.Optional(Type.Integer({ description: 'The fewest characters.', minimum: 0, maximum: 255 })),
  maxLength: Type.Optional(Type.Integer({ description: 'The most characters.', minimum: 1, maximum: 255 })),
};

const Option = closedObject(
  {
    value: stringOf('text', 'What is stored. It stays the same when the label changes.', { maxLength: 100 }),
    label: Type.Optional(localised('text', 'What the player reads. Defaults to the value.')),
  },
  { description: 'An option. A text alone is both its value and its label.', 'x-shorthand': 'value' },
);

const CustomField = closedObject(
  {
    id: identifier('The name that answers are sent and stored under.'),
    label: localised('text', 'The question, or the words beside a checkbox.'),
    type: Type.Optional(
      oneOf(CUSTOM_FIELD_TYPES, { description: 'The kind of answer. Defaults to "text".' }),
    ),
    hint: Type.Optional(localised('text', 'A line of help under the field.')),
    link: Type.Optional(
      stringOf('link', 'A page that says more, such as the policy that a checkbox accepts.'),
    ),
    options: Type.Optional(
      Type.Array(Option, { description: "A choice's options, in order.", maxItems: 300 }),
    ),
    ...ruleProperties,
  },
  { description: "A field of the brand's own." },
);

export const RegisterFile = closedObject(
  {
    ...recordOf(FIELD_NAMES, (name) =>
      Type.Optional(closedObject(ruleProperties, { description: `The rule for the ${name} field.` })),
    ),
    custom: Type.Optional(
      Type.Array(CustomField, {
        description: "The brand's own fields, which follow the built-in ones.",
        maxItems: 30,
      }),
    ),
  },
  { description: "The registration form's fields." },
);

export type RegisterFile = Static<typeof RegisterFile>;

function minutes(description: string, maximum: number): TOptional<TInteger> {
  return Type.Optional(Type.Integer({ description, minimum: 1, maximum }));
}

export const ACCOUNT_SETTINGS = {
  accounts: Type.Optional(
    closedObject(
      {
        defaultCountry: Type.Optional(
          stringOf('country', "The country that phone numbers start in. Defaults to the time zone's."),
        ),
        codeMinutes: minutes('How long a code lasts, and the wait for another. Defaults to 3.', 15),
        idleMinutes: minutes('How long a sign-in lasts without activity. Defaults to 120.', 1440),
        passwordMaxAgeDays: Type.Optional(
          Type.Integer({
            description: 'When a password expires, if PWDEXPFORCECHANGE3 is on. Defaults to 90.',
            minimum: 1,
          }),
        ),
        weakPasswords: Type.Optional(
          Type.Array(Type.String(), {
            description: 'Passwords that cannot be chosen, and that force a change at sign-in.',
          }),
        ),
        checkUnknownAddress: Type.Optional(
          Type.Boolean({
            description: 'Ask for a second proof at a sign-in from a new address. On by default.',
          }),
        ),
        revealUnknownAccounts: Type.Optional(
          Type.Boolean({
            description: 'Say when a password reset names no account. It tells strangers who plays here.',
          }),
        ),
        requireEncryption: Type.Optional(
          Type.Boolean({ description: 'Refuse plain JSON on the calls that the site sends as JWE.' }),
        ),
      },
      { description: 'Registration and sign-in.' },
    ),
  ),
};
