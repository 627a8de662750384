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
import type { ExtraCheck, PhoneProof, SignedIn } from '@/shared/features/accounts/endpoints/parts';
import type { LoginMethod } from '@/shared/features/accounts/gates';
import type { AccountPolicy } from '@/shared/features/accounts/registration/check-field';
import type { Problems } from '@/shared/forms/problem';
import { anyPhone, phoneOf } from '../forms/checks';
import { extraCheckOf } from './extra-check-of';

export interface LoginEffects {
  checkBot: () => Promise<{ challenge?: string }>;
  provePhone: (values: FormValues) => Promise<PhoneProof>;
  login: (input: Input<'login'>) => Promise<SignedIn>;
  enter: (signedIn: SignedIn) => void;
  askForMore: (check: ExtraCheck) => void;
}

interface Start {
  effects: LoginEffects;
  policy: AccountPolicy;
  method: LoginMethod;
  values: FormValues;
}

interface Context extends Start, Draft {
  needsCaptcha: boolean;
  proof: PhoneProof & { challenge?: string };
}

function problemsOf({ method, values, policy, needsCaptcha }: Context): Problems {
  return {
    ...(method === 'username' ? requireFields(values, 'username') : anyPhone(values, policy)),
    ...(method === 'sms'
      ? requireFields(values, 'verificationCode')
      : requireFields(values, 'password', needsCaptcha && 'captcha')),
  };
}

function requestOf({ method, values, proof }: Context): Input<'login'> {
  const { username, password, captcha, remember } = values;
  return {
    type: method,
    remember: remember === 'on',
    ...(method === 'username' ? { username } : phoneOf(values)),
    ...(method !== 'sms' && { password, captcha }),
    ...proof,
  };
}

export const loginMachine = setup({
  types: {
    context: {} as Context,
    input: {} as Start,
    events: {} as DraftEvent | { type: 'choose'; method: LoginMethod },
  },
  actors: {
    /** An SMS sign-in passed the bot check when it asked for its code. */
    prove: fromPromise<Context['proof'], Context>(({ input: { method, values, effects } }) =>
      method === 'sms' ? effects.provePhone(values) : effects.checkBot(),
    ),
    login: fromPromise<SignedIn, Context>(async ({ input }) => {
      const signedIn = await input.effects.login(requestOf(input));
      // Here and not in a transition: if the form was closed meanwhile, the member is still signed in and must see it.
      input.effects.enter(signedIn);
      return signedIn;
    }),
  },
  guards: { isValid: ({ context }) => Object.keys(problemsOf(context)).length === 0 },
  actions: {
    showProblems: assign(({ context }) => failed(context, new InvalidFields(problemsOf(context)))),
    showFailure: assign(({ context }, error: unknown) => ({
      ...failed(context, error),
      needsCaptcha: context.needsCaptcha || refusalValue(error)?.captcha === true,
    })),
  },
}).createMachine({
  id: 'login',
  context: ({ input }) => ({ ...input, needsCaptcha: false, proof: {} }),
  initial: 'editing',
  on: { change: { actions: assign(({ context, event }) => edited(context, event.name, event.value)) } },
  states: {
    editing: {
      on: {
        choose: { actions: assign(({ event }) => ({ method: event.method, failure: undefined })) },
        fail: backToForm,
        submit: [{ guard: 'isValid', target: 'proving' }, { actions: 'showProblems' }],
      },
    },
    proving: {
      entry: assign({ failure: undefined }),
      invoke: {
        src: 'prove',
        input: ({ context }) => context,
        onDone: { target: 'signingIn', actions: assign({ proof: ({ event }) => event.output }) },
        onError: backToForm,
      },
    },
    signingIn: {
      invoke: {
        src: 'login',
        input: ({ context }) => context,
        onDone: [
          {
            guard: ({ event }) => event.output.passwordExpired,
            target: 'mustChangePassword',
          },
          { target: 'signedIn' },
        ],
        onError: [
          {
            guard: ({ event }) => extraCheckOf(event.error) !== undefined,
            target: 'needsExtraCheck',
            actions: ({ context, event }) =>
              context.effects.askForMore(extraCheckOf(event.error) as ExtraCheck),
          },
          backToForm,
        ],
      },
    },
    needsExtraCheck: { type: 'final' },
    mustChangePassword: { type: 'final' },
    signedIn: { type: 'final' },
  },
});
