import { audienceOf } from '@/shared/member-types';
import { GUEST } from '@/shared/tenant/gate';
import { askAgain } from './ask-again';
import type { Runtime } from './runtime';
import { session } from './storage';
import type { Member } from './store';

export function showMember({ store }: Runtime, member: Member): void {
  const viewer = { audience: audienceOf(member.type), facts: member.facts };
  store.setState({ member, viewer, sessionKnown: true });
}

export function startSession(runtime: Runtime, token: string, member: Member): void {
  session.set('token', token);
  runtime.store.setState({ token });
  showMember(runtime, member);
  void refreshMember(runtime);
}

export function endSession({ store, queries }: Runtime): void {
  session.remove('token');
  store.setState({ token: undefined, member: undefined, viewer: GUEST, modal: undefined });
  queries.removeQueries({ queryKey: ['member'] });
}

/** Makes the calls of `useMemberApi` again, after something has changed their answers. */
export function refreshMember({ queries }: Runtime): Promise<void> {
  return askAgain(queries, { queryKey: ['member'] });
}
