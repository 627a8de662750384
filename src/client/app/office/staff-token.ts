import type { Runtime } from '@/client/runtime/runtime';
import { session } from '@/client/runtime/storage';

/** It lasts only as long as the tab, and nothing that one person loaded is shown to the next. */
export function setStaffToken({ store, queries }: Runtime, token: string | undefined): void {
  if (token) session.set('staffToken', token);
  else session.remove('staffToken');
  store.setState({ token });
  queries.removeQueries({ queryKey: ['member'] });
}
