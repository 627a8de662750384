import {
  type Static,
  type TArray,
  type TObject,
  type TOptional,
  type TProperties,
  type TSchema,
  type TString,
  Type,
} from '@sinclair/typebox';
import type { Declared } from '@/shared/definitions/declared';
import type { ProviderChoices } from '@/shared/definitions/providers';
import { closedObject } from '@/shared/schema-parts';
import { stringOf } from './parts';

function ranges(description: string): TOptional<TArray<TString>> {
  const item = stringOf('ipRange', 'An address or CIDR range, such as "203.0.113.0/24".');
  return Type.Optional(Type.Array(item, { description }));
}

function countries(description: string): TOptional<TArray<TString>> {
  return Type.Optional(Type.Array(stringOf('country', 'An ISO 3166 code, such as "US".'), { description }));
}

export const CORE_OPERATIONS = {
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
  rateLimits: Type.Optional(
    closedObject(
      { enabled: Type.Boolean({ description: 'A live brand cannot turn them off.' }) },
      { description: 'Limits on repeated attempts at account calls.' },
    ),
  ),
};

export function operationsSchema(properties: TProperties): TSchema {
  return closedObject(properties, {
    description: 'How the brand is run. Private, except for what is marked "x-public".',
  });
}

export type OperationsFile = Static<TObject<typeof CORE_OPERATIONS & Declared<'operations'>>> &
  ProviderChoices;
