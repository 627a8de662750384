import { expect, test } from 'vitest';
import { adjacencyMapToArray, getAdjacencyMap } from 'xstate/graph';
import { allows, GRACE_MS, step, withdrawalMachine } from './withdrawal-machine';
import { OPEN_STATUSES, WITHDRAWAL_STATUSES } from './withdrawal-statuses';

const HOUR_MS = 3_600_000;

const EVENTS = [
  { type: 'pay', nowMs: 0, windowMs: HOUR_MS },
  ...['pause', 'resume'].map((type) => ({ type, nowMs: 0 })),
  { type: 'deadline', nowMs: HOUR_MS },
  ...['reject', 'received', 'notReceived', 'refund', 'force'].map((type) => ({ type })),
];

test('a walk of the graph meets exactly these transitions, and the server and the site agree on each', () => {
  const edges = adjacencyMapToArray(getAdjacencyMap(withdrawalMachine, { events: EVENTS }));
  const walked = edges.flatMap(({ state, event, nextState }) => {
    const moves = nextState.value !== state.value;
    const next = step({ status: state.value, ...state.context }, event);
    expect(next).toEqual(moves ? { status: nextState.value, ...nextState.context } : undefined);
    expect(allows(state.value, event.type)).toBe(moves);
    return moves ? `${state.value} ${event.type} ${nextState.value}` : [];
  });
  expect(walked.sort()).toEqual([
    'awaitingReceipt deadline timedOut',
    'awaitingReceipt notReceived disputed',
    'awaitingReceipt pause paused',
    'awaitingReceipt received received',
    'disputed force forced',
    'disputed refund refunded',
    'paused notReceived disputed',
    'paused received received',
    'paused resume awaitingReceipt',
    'requested pay awaitingReceipt',
    'requested reject rejected',
  ]);
});

test('the published statuses are the states, and the open ones are those that are not final', () => {
  const states = Object.values(withdrawalMachine.states);
  expect(states.map(({ key }) => key).sort()).toEqual(WITHDRAWAL_STATUSES.toSorted());
  expect(states.filter(({ type }) => type !== 'final').map(({ key }) => key)).toEqual(OPEN_STATUSES);
});

test('the deadline is not early, and a pause keeps the time that was left, or the grace', () => {
  const awaiting = { status: 'awaitingReceipt', deadlineMs: HOUR_MS, remainingMs: null };
  expect(step(awaiting, { type: 'deadline', nowMs: HOUR_MS - 1 })).toBeUndefined();
  const deadlineAfterPause = (nowMs) =>
    step(step(awaiting, { type: 'pause', nowMs }), { type: 'resume', nowMs: 9 * HOUR_MS }).deadlineMs;
  expect(deadlineAfterPause(HOUR_MS / 2)).toBe(9.5 * HOUR_MS);
  expect(deadlineAfterPause(2 * HOUR_MS)).toBe(9 * HOUR_MS + GRACE_MS);
});
