import type { Runtime } from '../runtime';
import { session } from '../storage';

/** Keeps the token for this tab only, and clears the data that the previous user loaded. */
export function setStaffToken({ store, queries }: Runtime, token: string | undefined): void {
  if (token) session.set('staffToken', token);
  else session.remove('staffToken');
  store.setState({ token });
  queries.removeQueries({ queryKey: ['member'] });
}

export function signOutStaff(runtime: Runtime): void {
  const forget = (): void => setStaffToken(runtime, undefined);
  runtime.api('staffLogout', {}).then(forget, forget);
}
