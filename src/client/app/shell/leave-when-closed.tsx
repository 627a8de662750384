import { type ReactNode, useEffect, useState } from 'react';
import { Navigate } from 'react-router-dom';
import type { Route } from '@/client/runtime/manifest';
import { useRuntime, useSiteState } from '@/client/runtime/runtime';
import { useGates } from '@/client/runtime/use-gates';
import { useWording } from '@/client/ui/use-wording';

function Leave({ path }: Route): ReactNode {
  const t = useWording();
  const { store } = useRuntime();
  const above = path.slice(0, path.lastIndexOf('/')) || '/';
  useEffect(() => store.getState().showToast(t('failure.pageClosed')), [store, t]);
  return <Navigate to={useGates().canReach({ link: above }) ? above : '/'} replace />;
}

/** Redirects to the parent page, with a toast, when the open page's gate shuts, as when a contract ends. */
export function LeaveWhenClosed({ route, children }: { route?: Route; children: ReactNode }): ReactNode {
  const isOpen = useGates().isOpen(route?.gate);
  const memberId = useSiteState((state) => route?.gate?.audience && state.member?.id);
  const [shownTo, setShownTo] = useState<string>();
  if (isOpen && shownTo !== memberId) setShownTo(memberId);
  return route && !isOpen && memberId && shownTo === memberId ? <Leave {...route} /> : children;
}
