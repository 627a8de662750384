import { assign, fromPromise, setup } from 'xstate';
import {
  backToForm,
  requireFields,
  type Draft,
  type DraftEvent,
  edited,
  failed,
  type FormValues,
} from '@/client/runtime/forms/draft';
import { InvalidFields, refusalValue } from '@/client/runtime/forms/failure';
import type { Input } from '@/shared/api/endpoints';
import type { PhoneProof } from '@/shared/features/accounts/endpoints/parts';
import type { RegistrationMethod } from '@/shared/features/accounts/gates';
import type { AccountPolicy } from '@/shared/features/accounts/registration/check-field';
import {
  askedCustomFields,
  askedFields,
  asksForMarketing,
  checkRegistration,
} from '@/shared/features/accounts/registration/check-registration';
import type { FieldName } from '@/shared/features/accounts/registration/fields';
import type { Problems } from '@/shared/forms/problem';
import { customInputOf } from '../forms/custom-values';

export interface RegistrationEffects {
  nowMs: () => number;
  checkInvitation: (code: string) => Promise<unknown>;
  checkBot: () => Promise<{ challenge?: string }>;
  provePhone: (values: FormValues) => Promise<PhoneProof>;
  /** Makes the account and takes its owner in. */
  register: (method: RegistrationMethod, input: Input<'register'>) => Promise<void>;
}

interface Start {
  effects: RegistrationEffects;
  policy: AccountPolicy;
  method: RegistrationMethod;
  values: FormValues;
}

interface Context extends Start, Draft {
  /** What a link or a domain has put in the form. The server is told of those apart, and never refuses them. */
  linked: FormValues;
  proof: PhoneProof & { challenge?: string };
}

/** Leaves out what was typed under another tab, and a link's code unless the brand insists on a right one. */
function typedValues({ method, policy, values, linked }: Context): FormValues {
  return Object.fromEntries(
    askedFields(method, policy).map(({ name, required }) => [
      name,
      required || values[name] !== linked[name] ? values[name] : undefined,
    ]),
  );
}

function isTyped(context: Context, field: FieldName): boolean {
  return Boolean(typedValues(context)[field]?.trim());
}

function needsCode(context: Context): boolean {
  return Boolean(context.policy.flags.REGMOBVERF3) && isTyped(context, 'mobileNum');
}

function requestOf(context: Context): Input<'register'> {
  const { method, policy, values, proof } = context;
  const asked = typedValues(context);
  return {
    ...asked,
    ...('password' in asked && { confirmPassword: values.confirmPassword }),
    countryDialingCode: values.countryDialingCode,
    custom: customInputOf(askedCustomFields(method, policy.customFields), values),
    termsAccepted: values.termsAccepted === 'on',
    ...(asksForMarketing(policy) && { marketing: values.marketing === 'on' }),
    ...proof,
  };
}

function problemsOf(context: Context): Problems {
  const { method, policy, effects, values } = context;
  return {
    ...checkRegistration(method, requestOf(context), policy, effects.nowMs()).problems,
    ...requireFields(values, needsCode(context) && 'verificationCode'),
  };
}

export const registrationMachine = setup({
  types: {
    context: {} as Context,
    input: {} as Start,
    events: {} as
      | DraftEvent
      | { type: 'choose'; method: RegistrationMethod }
      | { type: 'clear' | 'dismiss' }
      | { type: 'update'; policy: AccountPolicy }
      | { type: 'invited'; name: string; code: string },
  },
  actors: {
    checkInvitation: fromPromise<unknown, Context>(({ input }) =>
      input.effects.checkInvitation(input.values.affiliateCode ?? ''),
    ),
    checkBot: fromPromise<Context['proof'], Context>(({ input }) => input.effects.checkBot()),
    provePhone: fromPromise<PhoneProof, Context>(({ input }) => input.effects.provePhone(input.values)),
    register: fromPromise<unknown, Context>(({ input }) =>
      input.effects.register(input.method, requestOf(input)),
    ),
  },
  guards: {
    isInvalid: ({ context }) => Object.keys(problemsOf(context)).length > 0,
    hasInvitation: ({ context }) => isTyped(context, 'affiliateCode'),
    needsCode: ({ context }) => needsCode(context),
  },
  actions: {
    showProblems: assign(({ context }) => failed(context, new InvalidFields(problemsOf(context)))),
    showFailure: assign(({ context }, error: unknown) => failed(context, error)),
    addProof: assign(({ context }, proof: Context['proof']) => ({ proof: { ...context.proof, ...proof } })),
    begin: assign({ failure: undefined, proof: {} }),
  },
}).createMachine({
  id: 'registration',
  context: ({ input }) => ({ ...input, linked: {}, proof: {} }),
  initial: 'editing',
  on: {
    change: { actions: assign(({ context, event }) => edited(context, event.name, event.value)) },
    update: { actions: assign(({ event }) => ({ policy: event.policy })) },
  },
  states: {
    editing: {
      on: {
        choose: { actions: assign(({ event }) => ({ method: event.method, failure: undefined })) },
        invited: {
          actions: assign(({ context: { values, linked }, event: { name, code } }) => ({
            values: { [name]: code, ...values },
            linked: { ...linked, [name]: code },
          })),
        },
        clear: { actions: assign({ values: {}, failure: undefined }) },
        fail: backToForm,
        submit: [
          { guard: 'isInvalid', actions: 'showProblems' },
          { guard: 'hasInvitation', target: 'checkingInvitation', actions: 'begin' },
          { target: 'checkingBot', actions: 'begin' },
        ],
      },
    },
    checkingInvitation: {
      invoke: {
        src: 'checkInvitation',
        input: ({ context }) => context,
        onDone: 'checkingBot',
        onError: [
          {
            ...backToForm,
            guard: ({ event }) => refusalValue(event.error, 'invitation_code_error') !== undefined,
            target: 'invitationRefused',
          },
          backToForm,
        ],
      },
    },
    invitationRefused: { on: { dismiss: 'editing' } },
    checkingBot: {
      invoke: {
        src: 'checkBot',
        input: ({ context }) => context,
        onDone: [
          {
            guard: 'needsCode',
            target: 'provingPhone',
            actions: { type: 'addProof', params: ({ event }) => event.output },
          },
          { target: 'registering', actions: { type: 'addProof', params: ({ event }) => event.output } },
        ],
        onError: backToForm,
      },
    },
    provingPhone: {
      invoke: {
        src: 'provePhone',
        input: ({ context }) => context,
        onDone: { target: 'registering', actions: { type: 'addProof', params: ({ event }) => event.output } },
        onError: backToForm,
      },
    },
    registering: {
      invoke: { src: 'register', input: ({ context }) => context, onDone: 'registered', onError: backToForm },
    },
    registered: { type: 'final' },
  },
});
