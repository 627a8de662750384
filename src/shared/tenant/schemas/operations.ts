import {
  type Static,
  type TArray,
  type TInteger,
  type TOptional,
  type TString,
  Type,
} from '@sinclair/typebox';
import { closedObject } from '../../schema-parts';
import { GAME_SETTINGS } from './games';
import { stringOf } from './parts';
import { PROVIDER_SETTINGS } from './providers';
import { BankDetails, WalletSettings } from './wallet';
import { AgentSettings } from './agents';

function ranges(description: string): TOptional<TArray<TString>> {
  const item = stringOf('ipRange', 'An address or CIDR range, such as "203.0.113.0/24".');
  return Type.Optional(Type.Array(item, { description }));
}

function countries(description: string): TOptional<TArray<TString>> {
  return Type.Optional(Type.Array(stringOf('country', 'An ISO 3166 code, such as "US".'), { description }));
}

function minutes(description: string, maximum: number): TOptional<TInteger> {
  return Type.Optional(Type.Integer({ description, minimum: 1, maximum }));
}

export const OperationsFile = closedObject(
  {
    wallet: Type.Optional(WalletSettings),
    bankTransfer: Type.Optional(BankDetails),
    ...GAME_SETTINGS,
    agents: Type.Optional(AgentSettings),
    regions: Type.Optional(
      closedObject(
        {
          blockedCountries: countries('Countries that get the region screen.'),
          allowedCountries: countries('When given, every other or unknown country gets the region screen.'),
          blockedRanges: ranges('Networks that get the region screen.'),
          blockedIps: ranges('Addresses that get the blocked-address screen.'),
          countryHeader: Type.Optional(
            Type.String({
              description: 'The header in which a trusted proxy names the country, such as "CF-IPCountry".',
              pattern: '^[A-Za-z0-9-]+$',
              patternErrorMessage: 'A header name has only letters, digits and "-".',
            }),
          ),
          mmdbFile: Type.Optional(
            Type.String({
              description: 'A country database in MMDB format: absolute, or relative to this folder.',
            }),
          ),
        },
        { description: 'Who is kept out.' },
      ),
    ),
    ...PROVIDER_SETTINGS,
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
    rateLimits: Type.Optional(
      closedObject(
        { enabled: Type.Boolean({ description: 'A live brand cannot turn them off.' }) },
        { description: 'Limits on repeated attempts at account calls.' },
      ),
    ),
  },
  { description: 'How the brand is run. Private, except for what is marked "x-public".' },
);

export type OperationsFile = Static<typeof OperationsFile>;
