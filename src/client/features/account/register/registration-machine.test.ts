import { expect, test, vi } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { ApiError } from '../../../../shared/api/api-error';
import { DEFAULT_RULES } from '../../../../shared/registration/fields';
import { OutsideError } from '../../../runtime/forms/outside-error';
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
  };
  const input = {
    effects,
    policy,
    method,
    values: { ...FILLED, ...values },
    linked: { affiliateCode: 'LINK' },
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
    values: { verificationCode: '1' },
  });
  await submit();
  expect(steps).toEqual(['checkingInvitation', 'checkingBot', 'provingPhone', 'registering', 'registered']);
  expect(effects.register).toHaveBeenCalledWith('mobile', {
    mobileNum: '0912345678',
    affiliateCode: 'LINK',
    termsAccepted: true,
    challenge: 'solved',
    firebaseIdToken: 'token',
  });
});

test("sends a link's code unchecked when its field is hidden, and nothing from another tab", async () => {
  const { effects, steps, submit } = start();
  await submit();
  expect(steps).toEqual(['checkingBot', 'registering', 'registered']);
  expect(effects.register.mock.calls[0][1]).toMatchObject({ username: 'alice', affiliateCode: 'LINK' });
  expect(effects.register.mock.calls[0][1]).not.toHaveProperty('mobileNum');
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
  const { actor, steps, submit } = start({ register: WITH_INVITATION, checkInvitation });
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
