import { useMutation } from '@tanstack/react-query';
import { type Failure, failureOf } from './failure';

export interface Action<Input> {
  run: (input: Input) => void;
  busy: boolean;
  failure?: Failure;
}

/** For a button that makes a call with no form around it. */
export function useAction<Input = void>(act: (input: Input) => Promise<unknown>): Action<Input> {
  const { mutate, isPending, error } = useMutation({ mutationFn: act });
  return { run: (input) => mutate(input), busy: isPending, failure: error ? failureOf(error) : undefined };
}
