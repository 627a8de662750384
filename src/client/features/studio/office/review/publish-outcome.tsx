import { useQuery } from '@tanstack/react-query';
import { CircleCheck, CloudOff, ExternalLink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useRuntime } from '@/client/runtime/runtime';
import { MessagePanel } from '@/client/ui/message-panel';
import { RestoreDialog } from '../history/restore-dialog';
import { ToolButton } from '../kit/buttons';
import { useStudio } from '../state/use-studio';
import { useBackToEditing } from './use-back-to-editing';
import type { Attempt } from './use-publish';

/** The button that was pressed is gone, so the outcome takes the focus, and is read out. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

function Outcome({ children }: { children: ReactNode }): ReactNode {
  return (
    <div ref={takeFocus} role="status" tabIndex={-1} style={{ outline: 'none' }}>
      {children}
    </div>
  );
}

export function Published({ revision, confirmation, page }: Attempt & { revision: string }): ReactNode {
  const { api } = useRuntime();
  const { site } = useStudio();
  const backToEditing = useBackToEditing();
  const [isUndoing, setUndoing] = useState(false);
  const { data } = useQuery({
    queryKey: ['siteHistory', site.id, 'after', revision],
    queryFn: () => api('siteHistory', { site: site.id }),
    gcTime: 0,
  });
  // Once something later is live, going back would undo that too.
  const previous = data?.content[0]?.revision === revision ? data.content[1] : undefined;
  return (
    <Outcome>
      <MessagePanel
        icon={CircleCheck}
        title="Published"
        message={confirmation}
        footer={
          previous && (
            <ToolButton $tone="plain" onClick={() => setUndoing(true)}>
              Undo this publish…
            </ToolButton>
          )
        }
      >
        <ToolButton as="a" $tone="primary" href={page} target="_blank" rel="noreferrer">
          See the site <ExternalLink size={16} />
        </ToolButton>
        <ToolButton onClick={backToEditing}>Back to editing</ToolButton>
      </MessagePanel>
      {isUndoing && previous && <RestoreDialog entry={previous} onClose={() => setUndoing(false)} />}
    </Outcome>
  );
}

export function InDoubt({ onRetry }: { onRetry: () => void }): ReactNode {
  return (
    <Outcome>
      <MessagePanel
        icon={CloudOff}
        title="No answer came"
        message="The draft may have been published, or not. Nothing is lost either way, and trying again cannot publish it twice."
      >
        <ToolButton $tone="primary" onClick={onRetry}>
          Try again
        </ToolButton>
      </MessagePanel>
    </Outcome>
  );
}
