import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { MessagePanel } from '@/client/ui/message-panel';
import { ApiError } from '@/shared/api/api-error';

export const NOTE_SELECTOR = '[data-no-account]';

/** In place of whatever needs a real member. It is for staff, so it is in English. */
export function noAccountNote(error: unknown): ReactNode {
  if (!(error instanceof ApiError) || error.errorCode !== 'preview_no_account') return undefined;
  return (
    <div data-no-account="" lang="en" dir="ltr">
      <MessagePanel
        icon={UserRound}
        title="Each member sees their own details here"
        message="A preview has no real member, so this part is left out. It takes the theme and the wording like any other."
      />
    </div>
  );
}
