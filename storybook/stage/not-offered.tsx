import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSite } from '@/client/runtime/use-api';
import { MessagePanel } from '@/client/ui/message-panel';

/** Stands in for a story that the chosen tenant has nothing to show for. */
export function NotOffered({ why }: { why: string }): ReactNode {
  return (
    <div role="note" aria-label="Not offered" lang="en" dir="ltr">
      <MessagePanel
        icon={EyeOff}
        title={`${useSite().name} does not show this`}
        message={`${why} Change the tenant, the persona or a flag to see it.`}
      />
    </div>
  );
}
