import { audienceOf } from '@/shared/member-types';
import { GUEST } from '@/shared/tenant/gate';
import { refetchQueries } from './refetch-queries';
import type { Runtime } from './runtime';
import { session } from './storage';
import type { Member } from './store';

export function setMember({ store }: Runtime, member: Member): void {
  const viewer = { audience: audienceOf(member.type), facts: member.facts };
  store.setState({ member, viewer, sessionKnown: true });
}

export function startSession(runtime: Runtime, token: string, member: Member): void {
  session.set('token', token);
  runtime.store.setState({ token });
  setMember(runtime, member);
  void refreshMember(runtime);
}

export function endSession({ store, queries }: Runtime): void {
  session.remove('token');
  store.setState({ token: undefined, member: undefined, viewer: GUEST, modal: undefined });
  queries.removeQueries({ queryKey: ['member'] });
}

/** Refetches the member's data after a change. */
export function refreshMember({ queries }: Runtime): Promise<void> {
  return refetchQueries(queries, { queryKey: ['member'] });
}
