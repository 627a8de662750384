import { assign, setup, transition } from 'xstate';
import type { WithdrawalStatus } from './withdrawal-statuses';

/** After a pause the member always has this long, since the pause may have been noticed late. */
export const GRACE_MS = 5 * 60_000;

/** `deadlineMs` is set while the receipt clock runs, and `remainingMs` while it is paused. */
export interface ReceiptClock {
  deadlineMs: number | null;
  remainingMs: number | null;
}

export interface WithdrawalState extends ReceiptClock {
  status: WithdrawalStatus;
}

export type WithdrawalEvent =
  | { type: 'pay'; nowMs: number; windowMs: number }
  | { type: 'pause' | 'resume' | 'deadline'; nowMs: number }
  | { type: 'reject' | 'received' | 'notReceived' | 'refund' | 'force' };

const STOPPED: ReceiptClock = { deadlineMs: null, remainingMs: null };

const answers = {
  received: { target: 'received', actions: 'stopClock' },
  notReceived: { target: 'disputed', actions: 'stopClock' },
} as const;

const end = { type: 'final' } as const;

/** Pure. The server steps it inside a transaction, and the site and the back office ask it which buttons apply. */
export const withdrawalMachine = setup({
  types: { context: {} as ReceiptClock, events: {} as WithdrawalEvent },
  actions: { stopClock: assign(STOPPED) },
}).createMachine({
  id: 'withdrawal',
  context: STOPPED,
  initial: 'requested',
  states: {
    requested: {
      on: {
        reject: 'rejected',
        pay: {
          target: 'awaitingReceipt',
          actions: assign({ deadlineMs: ({ event }) => event.nowMs + event.windowMs }),
        },
      },
    },
    awaitingReceipt: {
      on: {
        ...answers,
        deadline: {
          guard: ({ context, event }) => event.nowMs >= (context.deadlineMs ?? Infinity),
          target: 'timedOut',
          actions: 'stopClock',
        },
        pause: {
          target: 'paused',
          actions: assign(({ context, event }) => ({
            deadlineMs: null,
            remainingMs: Math.max(GRACE_MS, (context.deadlineMs ?? 0) - event.nowMs),
          })),
        },
      },
    },
    paused: {
      on: {
        ...answers,
        resume: {
          target: 'awaitingReceipt',
          actions: assign(({ context, event }) => ({
            deadlineMs: event.nowMs + (context.remainingMs ?? GRACE_MS),
            remainingMs: null,
          })),
        },
      },
    },
    disputed: { on: { refund: 'refunded', force: 'forced' } },
    rejected: end,
    received: end,
    timedOut: end,
    refunded: end,
    forced: end,
  },
});

/** A withdrawal's state after an event. Undefined if the event is not allowed in its present state. */
export function step(
  { status, deadlineMs, remainingMs }: WithdrawalState,
  event: WithdrawalEvent,
): WithdrawalState | undefined {
  const snapshot = withdrawalMachine.resolveState({ value: status, context: { deadlineMs, remainingMs } });
  if (!snapshot.can(event)) return undefined;
  const [{ value, context }] = transition(withdrawalMachine, snapshot, event);
  return { status: value, ...context };
}

export function allows(status: WithdrawalStatus, type: WithdrawalEvent['type']): boolean {
  return withdrawalMachine.states[status]?.ownEvents.includes(type) ?? false;
}
