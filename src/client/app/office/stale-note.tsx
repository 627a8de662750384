import { notifyManager } from '@tanstack/react-query';
import { type ReactNode, useSyncExternalStore } from 'react';
import { useRuntime } from '../../runtime/runtime';
import { Callout } from '../../ui/callout';

/** A queue that cannot be refreshed keeps its rows, and must not pass for up to date. */
export function StaleNote(): ReactNode {
  const cache = useRuntime().queries.getQueryCache();
  const isStale = useSyncExternalStore(
    (onChange) => cache.subscribe(notifyManager.batchCalls(onChange)),
    () => cache.findAll({ type: 'active' }).some(({ state }) => state.status === 'error'),
  );
  return (
    isStale && <Callout tone="danger">The server is not answering, so this page may be out of date.</Callout>
  );
}
