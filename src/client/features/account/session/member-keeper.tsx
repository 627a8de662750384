import { useEffect } from 'react';
import type { MemberInfo } from '../../../../shared/api/account-parts';
import { useRuntime } from '../../../runtime/runtime';
import { useSite } from '../../../runtime/use-api';
import { watchSession } from './watch-session';
import { welcome } from './welcome';

/** Draws nothing. It greets a new member, and keeps the page true to the server's idea of them. */
export function MemberKeeper({ member }: { member: MemberInfo }): null {
  const runtime = useRuntime();
  const { name } = useSite();
  useEffect(() => watchSession(runtime), [runtime]);
  useEffect(() => welcome(runtime, member, name), [member, runtime, name]);
  return null;
}
