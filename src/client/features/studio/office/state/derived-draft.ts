import type { Draft, DraftStore } from './draft-types';

/** The draft as one form should see it, with some of its values or actions in place of the real ones. */
export function derivedDraft(draft: DraftStore, overridesOf: (real: Draft) => Partial<Draft>): DraftStore {
  const states = new WeakMap<Draft, Draft>();
  const getState = (): Draft => {
    const real = draft.getState();
    const state = states.get(real) ?? { ...real, ...overridesOf(real) };
    states.set(real, state);
    return state;
  };
  return { ...draft, getState };
}
