import { setup, transition } from 'xstate';
import type { ContractMove, ContractStatus, Party } from './contract-statuses';

export interface ContractEvent {
  type: ContractMove | 'replace' | 'end';
  by: Party;
}

const whileHeld = {
  replace: { guard: 'byRules', target: 'replaced' },
  end: { guard: 'byHouse', target: 'ended' },
} as const;

const over = { type: 'final' } as const;

/** Pure. The server steps it inside a transaction, and the site asks it which buttons each party has. */
export const contractMachine = setup({
  types: { events: {} as ContractEvent },
  guards: {
    byHolder: ({ event }) => event.by === 'holder',
    byUpline: ({ event }) => event.by === 'upline',
    byRules: ({ event }) => event.by === 'rules',
    byHouse: ({ event }) => event.by === 'staff' || event.by === 'rules',
  },
}).createMachine({
  id: 'contract',
  initial: 'offered',
  states: {
    offered: {
      on: {
        accept: { guard: 'byHolder', target: 'active' },
        reject: { guard: 'byHolder', target: 'rejected' },
        withdraw: { guard: 'byUpline', target: 'withdrawn' },
        end: { guard: 'byHouse', target: 'withdrawn' },
      },
    },
    active: { on: { ...whileHeld, requestEnd: { guard: 'byUpline', target: 'endRequested' } } },
    endRequested: {
      on: {
        ...whileHeld,
        accept: { guard: 'byHolder', target: 'ended' },
        reject: { guard: 'byHolder', target: 'active' },
        withdraw: { guard: 'byUpline', target: 'active' },
      },
    },
    rejected: over,
    withdrawn: over,
    replaced: over,
    ended: over,
  },
});

/** A contract's status after an event. Undefined if the event is not allowed in its present status. */
export function nextStatus(status: ContractStatus, event: ContractEvent): ContractStatus | undefined {
  const snapshot = contractMachine.resolveState({ value: status, context: {} });
  return snapshot.can(event) ? transition(contractMachine, snapshot, event)[0].value : undefined;
}
