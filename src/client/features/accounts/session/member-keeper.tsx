import { useEffect } from 'react';
import { useRuntime } from '@/client/runtime/runtime';
import { useSite } from '@/client/runtime/use-api';
import type { MemberInfo } from '@/shared/features/accounts/endpoints/parts';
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
