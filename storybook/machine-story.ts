import type { StoryObj } from '@storybook/react-vite';
import { spyOn, waitFor } from 'storybook/test';
import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate';

/**
 * Makes a story the one for these states of a machine, and fails it unless the real form passes through them all.
 * It takes several states when one is over too soon to be seen. A form closes as its machine ends, so for a final
 * state the story's own `play` has to wait for what follows.
 */
export function reaching(machine: AnyStateMachine, states: string | string[], story: StoryObj): StoryObj {
  const wanted = [states].flat();
  let snapshots = (): AnyMachineSnapshot[] => [];
  return {
    ...story,
    parameters: { ...story.parameters, plays: true, states: wanted.map((state) => `${machine.id} ${state}`) },
    beforeEach() {
      const spies = [spyOn(machine, 'getInitialSnapshot'), spyOn(machine, 'transition')];
      snapshots = () =>
        spies.flatMap(({ mock }) => mock.results.map(({ value }) => value as AnyMachineSnapshot));
    },
    async play(context) {
      await story.play?.(context);
      await waitFor(
        () => {
          if (document.querySelector('[role=note]')) return;
          const missed = wanted.filter(
            (state) =>
              machine.states[state]?.type !== 'final' &&
              !snapshots().some((snapshot) => snapshot.matches(state)),
          );
          if (missed.length > 0) throw new Error(`${machine.id} did not reach ${missed.join(', ')}`);
        },
        { timeout: 10_000 },
      );
    },
  };
}
