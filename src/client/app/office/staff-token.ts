import type { Runtime } from '@/client/runtime/runtime';
import { session } from '@/client/runtime/storage';

/** Keeps the token for this tab only, and clears the data that the previous user loaded. */
export function setStaffToken({ store, queries }: Runtime, token: string | undefined): void {
  if (token) session.set('staffToken', token);
  else session.remove('staffToken');
  store.setState({ token });
  queries.removeQueries({ queryKey: ['member'] });
}
