import type { ReactNode } from 'react';
import { TextButton } from '@/client/ui/button';
import { Callout } from '@/client/ui/callout';
import { isFilterAtFault } from '../error-boundary';
import { refusalValue } from '../forms/failure';
import { useAccountWording } from '../use-account-wording';

/** Why records could not be read, under filters that have to stay on screen. */
export function ReadFailure({ error, onRetry }: { error: Error; onRetry: () => unknown }): ReactNode {
  const t = useAccountWording();
  // The date fields say this themselves.
  if (refusalValue(error, 'days_reversed')) return null;
  return (
    <Callout tone="danger">
      <p>{error.message}</p>
      {isFilterAtFault(error) ? (
        <TextButton as="a" href={location.pathname}>
          {t('failure.clearFilters')}
        </TextButton>
      ) : (
        <TextButton onClick={() => void onRetry()}>{t('common.retry')}</TextButton>
      )}
    </Callout>
  );
}
