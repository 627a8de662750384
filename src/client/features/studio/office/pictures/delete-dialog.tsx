import type { ReactNode } from 'react';
import { Dialog } from '@/client/ui/dialog';
import { Row, Stack } from '@/client/ui/layout';
import { ToolButton } from '../kit/buttons';
import { shortName } from './kinds';
import { PlacesOfUse } from './places-of-use';
import type { LibraryFile } from './use-library';

function outcomeOf({ uses, heldBy }: LibraryFile): string {
  if (heldBy)
    return `It cannot be deleted here, because the Studio cannot edit ${heldBy}. You can replace it.`;
  return uses.length > 0
    ? 'If you delete it, the draft cannot be published until each of these places has another file, or none.'
    : 'If you delete it, the site shows one of its own making in its place.';
}

interface Props {
  file: LibraryFile;
  onDelete: () => void;
  onClose: () => void;
}

/** Asked only for a file that is in use. */
export function DeleteDialog({ file, onDelete, onClose }: Props): ReactNode {
  return (
    <Dialog title={`${shortName(file.name)} is in use`} onClose={onClose}>
      <Stack $gap={12}>
        <p>{outcomeOf(file)}</p>
        <PlacesOfUse file={file} onLeave={onClose} />
        <Row style={{ justifyContent: 'flex-end' }}>
          {!file.heldBy && (
            <ToolButton $tone="danger" onClick={onDelete}>
              Delete it anyway
            </ToolButton>
          )}
          <ToolButton $tone="primary" onClick={onClose}>
            Keep it
          </ToolButton>
        </Row>
      </Stack>
    </Dialog>
  );
}
