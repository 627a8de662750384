import type { ReactNode } from 'react';
import { Dialog } from '@/client/ui/dialog';
import type { AssetKind } from '@/shared/site/asset-kinds';
import { AssetBrowser } from './asset-browser';
import { KINDS } from './kinds';
import { useUpload } from './use-upload';
import { useWhileShown } from './use-while-shown';

interface Props {
  kind: AssetKind;
  selected?: string;
  /** Takes the asset's name. The dialog then closes. */
  onPick: (name: string) => void;
  onClose: () => void;
}

/** Chooses one of the draft's files. A single file that is uploaded is chosen at once. */
export function AssetPicker({ kind, selected, onPick, onClose }: Props): ReactNode {
  const upload = useUpload(kind);
  const pick = (name: string): void => {
    onPick(name);
    onClose();
  };
  const pickIfOpen = useWhileShown(pick);
  return (
    <Dialog wide title={`Choose a ${KINDS[kind].one}`} onClose={onClose}>
      <AssetBrowser
        kind={kind}
        selected={selected}
        onSelect={pick}
        onFiles={(files) => upload(files, files.length === 1 ? pickIfOpen : undefined)}
      />
    </Dialog>
  );
}
