import { expect, test, vi } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { ApiError } from '@/shared/api/api-error';
import { loginMachine } from './login-machine';

function start(login, method = 'username', values = { username: 'alice', password: 'secret' }) {
  const effects = {
    checkBot: vi.fn(async () => ({ challenge: 'solved' })),
    provePhone: async ({ verificationCode }) => ({ verificationCode }),
    login: vi.fn(login),
    enter: vi.fn(),
    askForMore: vi.fn(),
  };
  const actor = createActor(loginMachine, {
    input: { effects, policy: { phoneCountry: 'VN' }, method, values },
  }).start();
  const submit = () => (
    actor.send({ type: 'submit' }),
    waitFor(actor, ({ value }) => !['proving', 'signingIn'].includes(value))
  );
  return { effects, actor, submit };
}

const refusing = (errorCode, value) => () => Promise.reject(new ApiError(401, errorCode, 'Refused', value));

test('makes no call while a field is blank', async () => {
  const { effects, submit } = start(undefined, 'username', { username: ' ' });
  expect(Object.keys((await submit()).context.failure.fields)).toEqual(['username', 'password']);
  expect(effects.checkBot).not.toHaveBeenCalled();
});

test.each([
  [false, 'signedIn'],
  [true, 'mustChangePassword'],
])('a double submit signs in once (expired: %s)', async (passwordExpired, state) => {
  const { effects, submit } = start(async () => ({ passwordExpired }));
  void submit();
  expect((await submit()).value).toBe(state);
  expect(effects.login.mock.calls).toEqual([
    [{ type: 'username', username: 'alice', password: 'secret', remember: false, challenge: 'solved' }],
  ]);
  expect(effects.enter).toHaveBeenCalledOnce();
});

test('an SMS sign-in skips the bot check and sends no password', async () => {
  const { effects, submit } = start(async () => ({}), 'sms', {
    mobileNum: '0912345678',
    verificationCode: '123456',
    password: 'x',
  });
  await submit();
  expect(effects.checkBot).not.toHaveBeenCalled();
  expect(effects.login).toHaveBeenCalledWith({
    type: 'sms',
    mobileNum: '0912345678',
    verificationCode: '123456',
    remember: false,
  });
});

test('once the server asks for a captcha, each try needs a new one', async () => {
  const { effects, actor, submit } = start(refusing('wrong_credentials', { captcha: true }));
  expect((await submit()).context).toMatchObject({ needsCaptcha: true, failure: { message: 'Refused' } });
  expect((await submit()).context.failure.fields).toHaveProperty('captcha');
  actor.send({ type: 'change', name: 'captcha', value: '12345' });
  expect((await submit()).context.values).toEqual({ username: 'alice', password: 'secret', captcha: '' });
  expect(effects.login).toHaveBeenCalledTimes(2);
});

test('hands over to the extra check', async () => {
  const check = { ticket: 't', methods: [{ method: 'sms' }] };
  const { effects, submit } = start(refusing('extra_check_needed', check));
  expect((await submit()).value).toBe('needsExtraCheck');
  expect(effects.askForMore).toHaveBeenCalledWith(check);
  expect(effects.enter).not.toHaveBeenCalled();
});

test('a reply that comes after the form was closed still shows who is signed in', async () => {
  let answer;
  const { effects, actor } = start(() => new Promise((resolve) => (answer = resolve)));
  actor.send({ type: 'submit' });
  await waitFor(actor, (state) => state.matches('signingIn'));
  actor.stop();
  answer({ token: 'late' });
  await vi.waitFor(() => expect(effects.enter).toHaveBeenCalledWith({ token: 'late' }));
});
