import { assign, fromPromise, setup } from 'xstate';
import { refusalValue } from '@/client/runtime/forms/failure';
import type { CodeSent } from '@/shared/features/accounts/endpoints/parts';

const SECOND_MS = 1000;

export interface CountdownEffects {
  nowMs: () => number;
  sendCode: () => Promise<CodeSent>;
  onCounting: (deadlineMs: number) => void;
  onFailure: (error: unknown) => void;
}

interface Context {
  effects: CountdownEffects;
  deadlineMs: number;
  secondsLeft: number;
}

function until(deadlineMs: number, { nowMs }: CountdownEffects): Omit<Context, 'effects'> {
  return { deadlineMs, secondsLeft: Math.max(0, Math.ceil((deadlineMs - nowMs()) / SECOND_MS)) };
}

function waitOf(error: unknown): number {
  return Number(refusalValue(error, 'code_already_sent')?.retryAfterSeconds ?? 0);
}

/** The "Send code" button. Each tick reads the time left from a deadline, since a hidden tab's timers fall behind. */
export const countdownMachine = setup({
  types: {
    context: {} as Context,
    input: {} as { effects: CountdownEffects; deadlineMs?: number },
    events: {} as { type: 'send' | 'usedUp' },
  },
  actors: { sendCode: fromPromise<CodeSent, CountdownEffects>(({ input }) => input.sendCode()) },
  guards: { isCounting: ({ context }) => context.secondsLeft > 0 },
  actions: {
    wait: assign(({ context: { effects } }, seconds: number) =>
      until(effects.nowMs() + seconds * SECOND_MS, effects),
    ),
    tick: assign(({ context }) => until(context.deadlineMs, context.effects)),
  },
}).createMachine({
  id: 'countdown',
  context: ({ input: { effects, deadlineMs = 0 } }) => ({ effects, ...until(deadlineMs, effects) }),
  initial: 'ready',
  states: {
    ready: {
      always: { guard: 'isCounting', target: 'counting' },
      on: { send: 'sending' },
    },
    sending: {
      invoke: {
        src: 'sendCode',
        input: ({ context }) => context.effects,
        onDone: {
          target: 'counting',
          actions: { type: 'wait', params: ({ event }) => event.output.expiredMinutes * 60 },
        },
        onError: [
          {
            // Another tab or device asked first, and the server knows how long is left.
            guard: ({ event }) => waitOf(event.error) > 0,
            target: 'counting',
            actions: { type: 'wait', params: ({ event }) => waitOf(event.error) },
          },
          { target: 'resting', actions: ({ context, event }) => context.effects.onFailure(event.error) },
        ],
      },
    },
    resting: { after: { [SECOND_MS]: 'ready' } },
    counting: {
      entry: ({ context }) => context.effects.onCounting(context.deadlineMs),
      always: { guard: ({ context }) => context.secondsLeft === 0, target: 'ready' },
      on: {
        usedUp: {
          actions: [
            { type: 'wait', params: 0 },
            ({ context }) => context.effects.onCounting(context.deadlineMs),
          ],
        },
      },
      initial: 'ticking',
      states: { ticking: { after: { [SECOND_MS]: { target: 'ticking', reenter: true, actions: 'tick' } } } },
    },
  },
});
