import { type Static, type TInteger, type TOptional, Type } from '@sinclair/typebox';
import { closedObject, oneOf, recordOf } from '@/shared/schema-parts';
import { stringOf } from '@/shared/tenant/schemas/parts';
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

export const RegisterFile = closedObject(
  recordOf(FIELD_NAMES, (name) =>
    Type.Optional(closedObject(ruleProperties, { description: `The rule for the ${name} field.` })),
  ),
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
