import { type Static, type TInteger, type TOptional, Type } from '@sinclair/typebox';
import { recordOf } from '@/shared/records';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { labelled } from '@/shared/tenant/schemas/labelled';
import { identifier, localised, stringOf } from '@/shared/tenant/schemas/parts';
import { CUSTOM_FIELD_TYPES } from './custom-fields/custom-field';
import { FIELD_NAMES, PATTERN_IDS } from './registration/fields';

const FIELD_TITLES: Record<string, string> = {
  mobileNum: 'Mobile number',
  email: 'E-mail',
  fullname: 'Full name',
  qqNum: 'QQ number',
  line: 'LINE',
  whatsapp: 'WhatsApp',
  wechat: 'WeChat',
  recommenderId: 'Recommender',
  captcha: 'Picture code',
};

const ruleProperties = {
  enabled: labelled(
    'Shown',
    Type.Optional(Type.Boolean({ description: 'Whether the form shows it. Listing a field shows it.' })),
    { default: true, help: '' },
  ),
  required: labelled(
    'Must be filled in',
    Type.Optional(Type.Boolean({ description: 'Whether it must be filled in.' })),
    { help: '' },
  ),
  patternId: labelled(
    'What it accepts',
    Type.Optional(oneOf(PATTERN_IDS, { description: 'A built-in pattern and its message.' })),
    {
      help: '',
      labels: {
        any: 'Anything',
        letterFirst: 'Letters and digits, starting with a letter',
        chineseDigits: 'Chinese characters and digits',
        email: 'An e-mail address',
        lettersOrDigits: 'Letters or digits',
        lettersAndDigits: 'Both letters and digits',
        digits: 'Digits only',
        withUppercase: 'Letters and digits, with a capital and a digit',
        englishName: 'A name in English letters',
        noSpaces: 'Anything without spaces',
        chinesePunctuation: 'Chinese characters and punctuation',
        dateYmd: 'A date as year-month-day',
        dateMdy: 'A date as month-day-year',
        korean: 'Korean letters',
        thai: 'Thai letters',
        thaiOrEnglish: 'Thai or English letters',
        uppercaseName: 'A name in capitals',
        lettersDigitsSymbols: 'Letters, digits and symbols',
        strong: 'A capital, a small letter, a digit and a symbol',
      },
    },
  ),
  acceptedPattern: labelled(
    'Own pattern',
    Type.Optional(
      stringOf('pattern', 'A regular expression that replaces the built-in pattern. "*" accepts anything.', {
        maxLength: 500,
      }),
    ),
    { rare: true, help: 'A regular expression, in place of the choice of what it accepts.' },
  ),
  minLength: labelled(
    'Fewest characters',
    Type.Optional(Type.Integer({ description: 'The fewest characters.', minimum: 0, maximum: 255 })),
  ),
  maxLength: labelled(
    'Most characters',
    Type.Optional(Type.Integer({ description: 'The most characters.', minimum: 1, maximum: 255 })),
  ),
};

const Option = closedObject(
  {
    value: labelled(
      'Stored as',
      stringOf('text', 'What is stored. It stays the same when the label changes.', { maxLength: 100 }),
      { help: 'It stays the same when the label changes.' },
    ),
    label: Type.Optional(localised('text', 'What the player reads. Defaults to the value.')),
  },
  { description: 'An option. A text alone is both its value and its label.', 'x-shorthand': 'value' },
);

const CustomField = closedObject(
  {
    id: labelled('Reference name', identifier('The name that answers are sent and stored under.'), {
      rare: true,
    }),
    label: labelled('Question', localised('text', 'The question, or the words beside a checkbox.')),
    type: labelled(
      'Kind of answer',
      Type.Optional(oneOf(CUSTOM_FIELD_TYPES, { description: 'The kind of answer. Defaults to "text".' })),
      { default: 'text', help: '' },
    ),
    hint: labelled('Help', Type.Optional(localised('text', 'A line of help under the field.'))),
    link: Type.Optional(
      stringOf('link', 'A page that says more, such as the policy that a checkbox accepts.'),
    ),
    options: labelled(
      'Options',
      Type.Optional(Type.Array(Option, { description: "A choice's options, in order.", maxItems: 300 })),
      { item: 'option' },
    ),
    ...ruleProperties,
  },
  { description: "A field of the brand's own." },
);

export const RegisterFile = closedObject(
  {
    ...recordOf(FIELD_NAMES, (name) =>
      Type.Optional(
        closedObject(ruleProperties, {
          title: FIELD_TITLES[name],
          description: `The rule for the ${name} field.`,
          'x-form': { help: '' },
        }),
      ),
    ),
    custom: labelled(
      'Your own fields',
      Type.Optional(
        Type.Array(CustomField, {
          description: "The brand's own fields, which follow the built-in ones.",
          maxItems: 30,
        }),
      ),
      { item: 'field' },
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
