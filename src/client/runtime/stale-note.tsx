import { notifyManager, type QueryFilters } from '@tanstack/react-query';
import { type ReactNode, useSyncExternalStore } from 'react';
import { TextButton } from '@/client/ui/button';
import { Callout } from '@/client/ui/callout';
import { useRuntime } from './runtime';
import { useAccountWording } from './use-account-wording';

/** Only failed refetches count. A failed first fetch is reported where its data would be shown. */
const NOT_REFRESHED: QueryFilters = {
  type: 'active',
  predicate: ({ state }) => state.status === 'error' && state.data !== undefined,
};

/** Warns that the page's figures are out of date, when a refetch has failed. */
export function StaleNote(): ReactNode {
  const t = useAccountWording();
  const { queries } = useRuntime();
  const cache = queries.getQueryCache();
  const cause = useSyncExternalStore(
    (onChange) => cache.subscribe(notifyManager.batchCalls(onChange)),
    () => cache.findAll(NOT_REFRESHED)[0]?.state.error?.message,
  );
  return (
    cause && (
      <Callout tone="warning">
        <p>{t('form.outOfDate', { 0: cause })}</p>
        <TextButton onClick={() => void queries.refetchQueries(NOT_REFRESHED)}>
          {t('common.retry')}
        </TextButton>
      </Callout>
    )
  );
}
