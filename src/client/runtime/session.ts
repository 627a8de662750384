import type { MemberInfo } from '@/shared/features/accounts/endpoints/parts';
import { audienceOf } from '@/shared/features/accounts/member-types';
import { GUEST } from '@/shared/tenant/gate';
import { askAgain } from './ask-again';
import type { Runtime } from './runtime';
import { session } from './storage';

export function showMember({ store }: Runtime, member: MemberInfo): void {
  const viewer = { audience: audienceOf(member.type), facts: member.facts };
  store.setState({ member, viewer, sessionKnown: true });
}

export function startSession(runtime: Runtime, token: string, member: MemberInfo): void {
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
