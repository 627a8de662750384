import { expect, test, vi } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { OutsideError } from '@/client/runtime/forms/outside-error';
import { ApiError } from '@/shared/api/api-error';
import { DEFAULT_RULES } from '@/shared/features/accounts/registration/fields';
import { registrationMachine } from './registration-machine';

const FILLED = {
  username: 'alice',
  mobileNum: '0912345678',
  password: 'long enough',
  confirmPassword: 'long enough',
  termsAccepted: 'on',
};
const WITH_INVITATION = { affiliateCode: { ...DEFAULT_RULES.affiliateCode, enabled: true } };

function start({ method = 'username', values, register, ...given } = {}) {
  const effects = {
    nowMs: () => 0,
    checkInvitation: async () => ({}),
    checkBot: async () => ({ challenge: 'solved' }),
    provePhone: async () => ({ firebaseIdToken: 'token' }),
    register: vi.fn(async () => undefined),
    ...given,
  };
  const policy = {
    register: { ...DEFAULT_RULES, ...register },
    flags: { REGMOBVERF3: true },
    phoneCountry: 'VN',
    customFields: [],
  };
  const input = {
    effects,
    policy,
    method,
    values: { ...FILLED, ...values },
  };
  const actor = createActor(registrationMachine, { input }).start();
  const steps = [];
  actor.subscribe(({ value }) => steps.push(value));
  const submit = () => (
    actor.send({ type: 'submit' }),
    waitFor(actor, ({ value }) => /editing|Refused|registered/.test(value))
  );
  return { effects, actor, steps, submit };
}

test('checks the invitation, the bot and the phone, in that order', async () => {
  const { effects, steps, submit } = start({
    method: 'mobile',
    register: WITH_INVITATION,
    values: { verificationCode: '1', affiliateCode: 'TYPED' },
  });
  await submit();
  expect(steps).toEqual(['checkingInvitation', 'checkingBot', 'provingPhone', 'registering', 'registered']);
  expect(effects.register).toHaveBeenCalledWith('mobile', {
    mobileNum: '0912345678',
    affiliateCode: 'TYPED',
    custom: {},
    termsAccepted: true,
    challenge: 'solved',
    firebaseIdToken: 'token',
  });
});

test("shows a link's code, but sends neither it as typed nor anything from another tab", async () => {
  const { effects, actor, steps, submit } = start({ register: WITH_INVITATION });
  actor.send({ type: 'invited', name: 'affiliateCode', code: 'LINK' });
  expect((await submit()).context.values.affiliateCode).toBe('LINK');
  expect(steps).toEqual(['editing', 'checkingBot', 'registering', 'registered']);
  expect(effects.register.mock.calls[0][1]).toMatchObject({ username: 'alice', affiliateCode: undefined });
  expect(effects.register.mock.calls[0][1]).not.toHaveProperty('mobileNum');
});

test("a link's code never replaces a typed one, and is checked where the brand requires a code", async () => {
  const checkInvitation = vi.fn(async () => ({}));
  const register = { affiliateCode: { ...WITH_INVITATION.affiliateCode, required: true } };
  for (const values of [{ affiliateCode: 'TYPED' }, {}]) {
    const { actor, submit } = start({ register, values, checkInvitation });
    actor.send({ type: 'invited', name: 'affiliateCode', code: 'LINK' });
    await submit();
  }
  expect(checkInvitation.mock.calls).toEqual([['TYPED'], ['LINK']]);
});

test('stays on the form while a field is wrong, and drops each message as its field is edited', async () => {
  const { actor, steps, submit } = start({ method: 'mobile', values: { termsAccepted: '' } });
  expect(Object.keys((await submit()).context.failure.fields)).toEqual(['termsAccepted', 'verificationCode']);
  actor.send({ type: 'change', name: 'termsAccepted', value: 'on' });
  expect(actor.getSnapshot().context.failure.fields).toEqual({
    verificationCode: { key: 'problem.required' },
  });
  expect(new Set(steps)).toEqual(new Set(['editing']));
});

test('a refused invitation is a warning to dismiss', async () => {
  const checkInvitation = () => Promise.reject(new ApiError(400, 'invitation_code_error', ''));
  const { actor, steps, submit } = start({
    register: WITH_INVITATION,
    values: { affiliateCode: 'NOBODY' },
    checkInvitation,
  });
  await submit();
  actor.send({ type: 'dismiss' });
  expect(steps).toEqual(['checkingInvitation', 'invitationRefused', 'editing']);
});

test("a provider's failure returns to the form with its message and all that was typed", async () => {
  const { submit } = start({ checkBot: () => Promise.reject(new OutsideError('captchaFailed')) });
  expect((await submit()).context).toMatchObject({
    values: FILLED,
    failure: { message: { key: 'outside.captchaFailed' } },
  });
});
