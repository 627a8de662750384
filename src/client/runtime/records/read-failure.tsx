import type { ReactNode } from 'react';
import { TextButton } from '@/client/ui/button';
import { Callout } from '@/client/ui/callout';
import { isCausedByFilter } from '../error-boundary';
import { refusalValue } from '../forms/failure';
import { useRuntime } from '../runtime';
import { useAccountWording } from '../use-account-wording';

/** Shows a failed read below the filters, which have to stay on screen. */
export function ReadFailure({ error, onRetry }: { error: Error; onRetry: () => unknown }): ReactNode {
  const t = useAccountWording();
  const note = useRuntime().noteFor?.(error);
  if (note) return note;
  // The date fields show this error themselves.
  if (refusalValue(error, 'days_reversed')) return null;
  return (
    <Callout tone="danger">
      <p>{error.message}</p>
      {isCausedByFilter(error) ? (
        <TextButton as="a" href={location.pathname}>
          {t('failure.clearFilters')}
        </TextButton>
      ) : (
        <TextButton onClick={() => void onRetry()}>{t('common.retry')}</TextButton>
      )}
    </Callout>
  );
}
