import { Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconAction } from '../kit/buttons';
import { useDraft } from '../state/use-draft';
import { keyNames } from './shortcut-sheet';

function tooltipOf(action: string, edit: string | undefined, keys: string): string {
  return `${edit ? `${action}: ${edit}` : action} (${keyNames(keys).join('+')})`;
}

/** They are never `disabled`, which would drop the focus at the last step. */
export function UndoButtons(): ReactNode {
  const { undo, redo, canUndo, canRedo, undoLabel, redoLabel } = useDraft((draft) => draft);
  return (
    <>
      <IconAction
        icon={Undo2}
        label="Undo"
        tooltip={tooltipOf('Undo', undoLabel, 'Mod+Z')}
        aria-disabled={!canUndo}
        onClick={undo}
      />
      <IconAction
        icon={Redo2}
        label="Redo"
        tooltip={tooltipOf('Redo', redoLabel, 'Mod+Shift+Z')}
        aria-disabled={!canRedo}
        onClick={redo}
      />
    </>
  );
}
