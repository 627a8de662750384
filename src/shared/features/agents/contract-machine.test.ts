import { expect, test } from 'vitest';
import { getAdjacencyMap } from 'xstate/graph';
import { contractMachine, nextStatus } from './contract-machine';
import { CONTRACT_MOVES, CONTRACT_STATUSES, PARTIES } from './contract-statuses';

const EVENTS = [...CONTRACT_MOVES, 'replace', 'end'].flatMap((type) => PARTIES.map((by) => ({ type, by })));

test('a walk of the graph reaches every status, by these transitions and no others', () => {
  const graph = Object.values(getAdjacencyMap(contractMachine, { events: EVENTS }));
  expect(graph.map(({ state }) => state.value).sort()).toEqual([...CONTRACT_STATUSES].sort());
  const taken = graph.flatMap(({ state: from, transitions }) =>
    Object.values(transitions).flatMap(({ event, state: to }) => {
      expect(nextStatus(from.value, event) ?? from.value).toBe(to.value);
      return to.value === from.value ? [] : `${from.value}: ${event.by} ${event.type} → ${to.value}`;
    }),
  );
  expect(taken.sort()).toEqual([
    'active: rules end → ended',
    'active: rules replace → replaced',
    'active: staff end → ended',
    'active: upline requestEnd → endRequested',
    'endRequested: holder accept → ended',
    'endRequested: holder reject → active',
    'endRequested: rules end → ended',
    'endRequested: rules replace → replaced',
    'endRequested: staff end → ended',
    'endRequested: upline withdraw → active',
    'offered: holder accept → active',
    'offered: holder reject → rejected',
    'offered: rules end → withdrawn',
    'offered: staff end → withdrawn',
    'offered: upline withdraw → withdrawn',
  ]);
});
