import { CloudOff, GitMerge, type LucideIcon, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { styled } from 'styled-components';
import { useRuntime } from '@/client/runtime/runtime';
import { color } from '@/client/ui/tokens';
import { ToolButton } from '../kit/buttons';
import { type } from '../kit/look';
import { hasUnsaved } from '../state/join-draft';
import { useStudioSession } from '../state/studio-context';
import { useDraft } from '../state/use-draft';
import { ClashDialog } from './clash-dialog';

const Strip = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 6px 10px;
  min-block-size: 44px;
  padding: 6px 16px;
  border-block-start: 2px solid ${color.warning};
  background: ${color.surface};
  font-size: ${type.label};
  > svg {
    color: ${color.warning};
  }
  p {
    flex: 1 1 70%;
    max-inline-size: max-content;
  }
`;

function Notice({
  icon: Icon,
  text,
  children,
}: {
  icon: LucideIcon;
  text: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <Strip>
      <Icon size={16} />
      <p>{text}</p>
      {children}
    </Strip>
  );
}

function offlineText(isUnsaved: boolean, isKept: boolean): string {
  if (!isUnsaved) return 'The server cannot be reached. You can go on editing.';
  return isKept
    ? 'The server cannot be reached. Your edits are kept in this browser, and will be saved when it is back.'
    : 'The server cannot be reached, and this browser cannot store your edits. Keep this tab open until they are saved.';
}

/** Whatever keeps the draft from being saved or published, and what to do about it. */
export function DraftNotices(): ReactNode {
  const draft = useDraft((all) => all);
  const { saveState, editorClashes, clashes, notice } = draft;
  const { showToast } = useRuntime().store.getState();
  const { view } = useStudioSession();
  useEffect(() => {
    // The review says so itself.
    const isRepeat = notice?.isAboutPublish && view.getState().section === 'review';
    if (notice && !isRepeat) showToast(notice.text);
  }, [notice, showToast, view]);

  // A clash with a colleague stops saving, so it asks at once. One with the live site only stops publishing.
  const isStopped = editorClashes.length > 0;
  const hasClashes = isStopped || clashes.length > 0;
  const [isAsked, setIsAsked] = useState(false);
  if (isAsked && !hasClashes) setIsAsked(false);
  const [wasStopped, setWasStopped] = useState(false);
  if (isStopped !== wasStopped) {
    setWasStopped(isStopped);
    if (isStopped) setIsAsked(true);
  }

  return (
    <div role="status">
      {saveState === 'offline' && (
        <Notice icon={CloudOff} text={offlineText(hasUnsaved(draft), draft.isKept)} />
      )}
      {saveState === 'refused' && (
        <Notice icon={TriangleAlert} text={`Your latest edits are not saved. ${draft.refusal}`}>
          <ToolButton onClick={() => void Promise.allSettled([draft.flush()])}>Try again</ToolButton>
          <ToolButton onClick={draft.dropUnsaved}>Drop those edits</ToolButton>
        </Notice>
      )}
      {hasClashes && (
        <Notice
          icon={GitMerge}
          text={
            isStopped
              ? 'Someone else has changed the same thing. Your edits are not saved until you choose.'
              : 'The live site has changed in a place that this draft changes too.'
          }
        >
          <ToolButton $tone="primary" onClick={() => setIsAsked(true)}>
            Choose which to keep
          </ToolButton>
        </Notice>
      )}
      {hasClashes && isAsked && <ClashDialog onClose={() => setIsAsked(false)} />}
    </div>
  );
}
