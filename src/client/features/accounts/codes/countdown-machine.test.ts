import { expect, test, vi } from 'vitest';
import { createActor, SimulatedClock, waitFor } from 'xstate';
import { ApiError } from '@/shared/api/api-error';
import { countdownMachine } from './countdown-machine';

function start(sendCode, deadlineMs) {
  const clock = new SimulatedClock();
  const effects = {
    nowMs: () => clock.now(),
    sendCode: vi.fn(sendCode),
    onCounting: vi.fn(),
    onFailure: vi.fn(),
  };
  const actor = createActor(countdownMachine, { clock, input: { effects, deadlineMs } }).start();
  const press = () => (actor.send({ type: 'send' }), waitFor(actor, (state) => !state.matches('sending')));
  return { clock, effects, actor, press, left: () => actor.getSnapshot().context.secondsLeft };
}

test('counts sixty seconds for each minute, ignores presses meanwhile, and is ready at zero', async () => {
  const { clock, effects, actor, press, left } = start(async () => ({ expiredMinutes: 2 }));
  await Promise.all([press(), press()]);
  expect(left()).toBe(120);
  expect(effects.onCounting.mock.calls).toEqual([[120_000]]);
  clock.increment(1000);
  await press();
  expect(left()).toBe(119);
  expect(effects.sendCode).toHaveBeenCalledOnce();
  clock.increment(119_000);
  expect(actor.getSnapshot().value).toBe('ready');
});

test('a used-up code ends the wait, and a reload would not bring it back', async () => {
  const { clock, effects, actor, press } = start(async () => ({ expiredMinutes: 3 }));
  await press();
  clock.increment(5000);
  actor.send({ type: 'usedUp' });
  expect(actor.getSnapshot().value).toBe('ready');
  expect(effects.onCounting).toHaveBeenLastCalledWith(5000);
});

test('one late tick makes up for 70 s in a hidden tab', async () => {
  const { clock, press, left } = start(async () => ({ expiredMinutes: 3 }));
  await press();
  clock.increment(70_000);
  expect(left()).toBe(110);
});

test('resumes from a stored deadline, or from the time that the server says is left', async () => {
  expect(start(undefined, 42_000).left()).toBe(42);
  const { press, left, effects } = start(() =>
    Promise.reject(new ApiError(429, 'code_already_sent', '', { retryAfterSeconds: 17 })),
  );
  await press();
  expect(left()).toBe(17);
  expect(effects.onFailure).not.toHaveBeenCalled();
});

test('reports a failure, and then allows one request a second', async () => {
  const refusal = new ApiError(400, 'sms_rejected', '');
  const { clock, effects, press } = start(() => Promise.reject(refusal));
  await press();
  expect(effects.onFailure).toHaveBeenCalledWith(refusal);
  clock.increment(999);
  await press();
  expect(effects.sendCode).toHaveBeenCalledTimes(1);
  clock.increment(1);
  await press();
  expect(effects.sendCode).toHaveBeenCalledTimes(2);
});
