import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { CountBadge, CountDot } from '@/client/ui/count-badge';
import type { Counter } from './manifest';
import { useSiteState } from './runtime';
import { useMemberQuery } from './use-api';

/** A menu entry's red badge, or with `dot` a mark on the button that opens its menu. Nothing while there is none. */
export function EntryCount({ counter: [call, figure], dot }: { counter: Counter; dot?: boolean }): ReactNode {
  const enabled = useSiteState((state) => !state.member?.forcedChange);
  // Live events keep it fresh, so opening a menu need not refetch.
  const { data } = useQuery({ ...useMemberQuery(call, {}), enabled, staleTime: 60_000 });
  const count = (data as Partial<Record<string, number>> | undefined)?.[figure];
  if (!count) return null;
  return dot ? <CountDot /> : <CountBadge count={count} />;
}
