import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { maybeTyped, NOTHING, typed } from '@/shared/api/parts';
import { recordOf } from '@/shared/records';
import { CUSTOM_INPUT, RULE_PROPERTIES } from '../custom-fields/wire';
import { REGISTRATION_GATES, SMS_CHECK_GATE } from '../gates';
import { FIELD_NAMES, type RegisterRules } from '../registration/fields';
import { BOT_CHECK, CodeSent, DIALLING_CODE, PHONE_PROOF, SignedIn } from './parts';

const FORM = {
  ...recordOf(FIELD_NAMES, () => maybeTyped()),
  confirmPassword: maybeTyped(),
  ...CUSTOM_INPUT,
  termsAccepted: Type.Optional(Type.Boolean({ description: 'Of age, and accepts the terms. Must be true.' })),
  marketing: Type.Optional(
    Type.Boolean({
      description: 'Whether offers may be sent. Defaults to true, unless the jurisdiction says opt-in.',
    }),
  ),
  ...DIALLING_CODE,
  ...PHONE_PROOF,
  ...BOT_CHECK,
  login: Type.Optional(Type.Boolean({ description: 'Has no effect: a new member is always signed in.' })),
  registerUrl: maybeTyped('The page registered from. Its affiliateCode and referralCode fill blank fields.'),
  domain: maybeTyped('Has no effect: the Host header says which domain it is.'),
  registerMethod: maybeTyped('The kind of client, such as "WEB".'),
};

const Form = Type.Object(FORM, { description: "The brand's field rules say which fields are needed." });

const common = { method: 'PUT', moduleId: 'REG3', encrypted: true } as const;

export const FieldRules = Type.Unsafe<RegisterRules>({
  type: 'object',
  additionalProperties: Type.Object({
    enabled: Type.Boolean(),
    ...RULE_PROPERTIES,
  }),
});

export const registrationEndpoints = {
  registerRules: {
    method: 'GET',
    path: '/wps/system/setting/register',
    moduleId: 'REG3',
    summary: 'The rule for each registration field',
    request: NOTHING,
    response: FieldRules,
  },
  register: {
    ...common,
    path: '/wps/member/register',
    summary: 'Register by username',
    gate: REGISTRATION_GATES.username,
    request: Form,
    response: SignedIn,
  },
  registerMobile: {
    ...common,
    path: '/wps/member/register/mobile',
    summary: 'Register by mobile number',
    gate: REGISTRATION_GATES.mobile,
    request: Form,
    response: SignedIn,
  },
  registerOneClick: {
    ...common,
    path: '/wps/member/register/oneClick',
    summary: 'Register with a generated username and password',
    gate: REGISTRATION_GATES.oneClick,
    request: Form,
    response: Type.Object({
      ...SignedIn.properties,
      password: Type.String({ description: 'Given only here.' }),
    }),
  },
  registerSocial: {
    ...common,
    path: '/wps/member/register/social',
    summary: 'Finish registering after a first sign-in with Google or Facebook',
    gate: REGISTRATION_GATES.social,
    request: Type.Object({ ...FORM, ticket: typed('From the registration_needed refusal.') }),
    response: SignedIn,
  },
  registerCode: {
    method: 'POST',
    path: '/wps/verification/sms/register',
    moduleId: 'REG3',
    summary: 'Send the SMS code for a registration',
    gate: SMS_CHECK_GATE,
    request: Type.Object({ mobileNo: typed(), ...DIALLING_CODE, ...BOT_CHECK }),
    response: CodeSent,
  },
  checkAffiliate: {
    method: 'GET',
    path: '/wps/agent/affiliate',
    moduleId: 'REG3',
    summary: "Check an invitation code, an agent's or a member's",
    gate: { flags: ['REG3'] },
    request: Type.Object({ code: typed() }),
    response: NOTHING,
  },
  countries: {
    method: 'GET',
    path: '/wps/system/countries',
    moduleId: 'COMM3',
    summary: 'The countries and their dialling codes, by name',
    request: NOTHING,
    response: Type.Array(
      Type.Object({ countryCode: Type.String(), countryDialingCode: Type.String(), name: Type.String() }),
    ),
  },
} satisfies Record<string, Endpoint>;
