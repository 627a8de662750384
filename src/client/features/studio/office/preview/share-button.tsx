import { Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconAction, ToolButton } from '../kit/buttons';
import { useDraft } from '../state/use-draft';
import type { NewLink } from './new-link';
import { ShareDialog } from './share-dialog';

export function ShareButton({ isNarrow }: { isNarrow: boolean }): ReactNode {
  const draftId = useDraft(({ id }) => id);
  const [isOpen, setOpen] = useState(false);
  // The server cannot tell a link's address again, so it is kept here when the dialog closes.
  const [made, setMade] = useState<Record<string, NewLink | undefined>>({});
  return (
    <>
      {isNarrow ? (
        <IconAction icon={Share2} label="Share" aria-haspopup="dialog" onClick={() => setOpen(true)} />
      ) : (
        <ToolButton aria-haspopup="dialog" onClick={() => setOpen(true)}>
          <Share2 size={16} />
          Share
        </ToolButton>
      )}
      {isOpen && (
        <ShareDialog
          made={made[draftId]}
          onMade={(link) => setMade({ [draftId]: link })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
