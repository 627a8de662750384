import { type Static, type TObject, type TSchema, Type } from '@sinclair/typebox';
import { closedObject, oneOf } from '@/shared/schema-parts';
import type { FlagDeclarations, FlagId } from '../flags';
import { identifier, stringOf } from './parts';

export const ACTIVITIES = [
  'cockfight',
  'memberTransfers',
  'agentCreatedAccounts',
  'signUpBonus',
  'unverifiedPlay',
] as const;

export type Activity = (typeof ACTIVITIES)[number];

export const DUTIES = [
  'verifiedIdentityBeforePlay',
  'limitPromptByFirstDeposit',
  'limitPromptBeforeFirstStake',
  'limitsAtRegistration',
  'realityCheck',
  'cpf',
  'exclusionRegister',
  'postcode',
  'marketingOptIn',
  'licenceInFooter',
  'licenseeAddressInFooter',
] as const;

export type Duty = (typeof DUTIES)[number];

const PROPERTIES = {
  id: identifier('A short name that messages use, such as "GB".'),
  name: stringOf('text', 'The place or regulator.'),
  forbids: Type.Optional(Type.Array(oneOf(ACTIVITIES), { description: 'What a brand may not offer.' })),
  requires: Type.Optional(Type.Array(oneOf(DUTIES), { description: 'What a brand must do.' })),
  language: Type.Optional(stringOf('language', 'A language that the brand must offer, in any variety.')),
  liveDomainSuffix: Type.Optional(stringOf('domain', 'What every domain of a live brand must end with.')),
  minimumAge: Type.Optional(
    Type.Integer({ description: 'The lowest minimum age allowed.', minimum: 18, maximum: 25 }),
  ),
  maxWageringMultiple: Type.Optional(
    Type.Integer({ description: 'The most times a bonus may have to be wagered.', minimum: 0 }),
  ),
  idleSignOutMinutes: Type.Optional(
    Type.Integer({ description: 'Minutes without activity before a member is signed out.', minimum: 1 }),
  ),
};

export function jurisdictionSchema(flags: FlagDeclarations): TSchema {
  const forced = Object.entries(flags).map(
    ([id, { meaning }]) => [id, Type.Optional(Type.Boolean({ description: meaning }))] as const,
  );
  return closedObject(
    {
      ...PROPERTIES,
      flags: Type.Optional(
        closedObject(Object.fromEntries(forced), {
          description: 'Flag values that whitelabel.json cannot override.',
        }),
      ),
    },
    { description: "A jurisdiction's rules. They beat the brand's flags and settings." },
  );
}

export type JurisdictionFile = Static<TObject<typeof PROPERTIES>> & {
  flags?: Partial<Record<FlagId, boolean>>;
};

/** The name in tenant.json of the profile in the folder's own jurisdiction.json. */
export const CUSTOM_PROFILE = 'CUSTOM';
