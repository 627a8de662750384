import { type Static, Type } from '@sinclair/typebox';
import { closedObject, oneOf, recordOf } from '../../schema-parts';
import { FLAG_IDS, FLAGS } from '../flags';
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

export const JurisdictionFile = closedObject(
  {
    id: identifier('A short name that messages use, such as "GB".'),
    name: stringOf('text', 'The place or regulator.'),
    flags: Type.Optional(
      closedObject(
        recordOf(FLAG_IDS, (id) => Type.Optional(Type.Boolean({ description: FLAGS[id].meaning }))),
        { description: 'Flag values that whitelabel.json cannot override.' },
      ),
    ),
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
  },
  { description: "A jurisdiction's rules. They beat the brand's flags and settings." },
);

export type JurisdictionFile = Static<typeof JurisdictionFile>;
