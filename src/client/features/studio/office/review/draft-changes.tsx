import { Pencil, Undo2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Row, Stack } from '@/client/ui/layout';
import { counted, listed } from '@/shared/english-phrases';
import { pageOfChange } from '@/shared/site/affected-pages';
import type { DescribedChange } from '@/shared/site/describe-changes';
import { IconAction, ToolButton } from '../kit/buttons';
import { Hint } from '../kit/panel';
import { useDraft } from '../state/use-draft';
import { useGoTo } from '../state/use-go-to';
import { useView } from '../state/use-view';
import { ChangeList } from './change-list';
import { type Keeper, keptText } from './family-reach';
import { Part } from './review-look';

const UNDO_LABEL = 'Take a change out';

interface Props {
  changes: readonly DescribedChange[];
  keepers?: readonly Keeper[];
}

/** The draft's changes, each with the way to where it is edited and the way to take it out. */
export function DraftChanges({ changes, keepers = [] }: Props): ReactNode {
  const { editFiles, undo, undoLabel, editors } = useDraft((draft) => draft);
  const { setView } = useView();
  const goTo = useGoTo();
  const [lastUndone, setLastUndone] = useState<string>();
  const note = useRef<HTMLDivElement>(null);

  const actionsOf = (change: DescribedChange): ReactNode => {
    const { file, path, group, summary, undone } = change;
    const open = goTo(file, path);
    const edit = (): void => {
      const page = pageOfChange(change);
      if (page) setView({ page });
      open?.();
    };
    const takeOut = (): void => {
      editFiles({ [file]: undone() }, UNDO_LABEL);
      setLastUndone(summary);
      // The button that had the focus is gone, or now belongs to another change.
      note.current?.focus({ preventScroll: true });
    };
    const isGone = change.kind === 'removed' && path.length === 0;
    return (
      <>
        {open && !isGone && (
          <IconAction icon={Pencil} label={`Edit: ${group}, ${summary}`} tooltip="Edit" onClick={edit} />
        )}
        <IconAction
          icon={Undo2}
          label={`Undo this change: ${group}, ${summary}`}
          tooltip="Undo this change"
          onClick={takeOut}
        />
      </>
    );
  };

  return (
    <Part title={counted(changes.length, 'change')}>
      <Stack ref={note} role="status" tabIndex={-1} $gap={4}>
        {editors.length > 0 && <Hint>By {listed(editors)}</Hint>}
        {lastUndone && undoLabel === UNDO_LABEL && (
          <Row $justify="space-between">
            <Hint>Taken out: {lastUndone}</Hint>
            <ToolButton
              onClick={() => {
                undo();
                setLastUndone(undefined);
                note.current?.focus({ preventScroll: true });
              }}
            >
              Put it back
            </ToolButton>
          </Row>
        )}
      </Stack>
      <ChangeList changes={changes} actionsOf={actionsOf} noteOf={(change) => keptText(change, keepers)} />
    </Part>
  );
}
