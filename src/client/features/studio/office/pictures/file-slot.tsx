import { Plus } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { oneLine, Stack } from '@/client/ui/layout';
import { color, faded, radius } from '@/client/ui/tokens';
import type { AssetKind } from '@/shared/site/asset-kinds';
import { type } from '../kit/look';
import { AssetPicker } from './asset-picker';
import { DropZone } from './drop-zone';
import { KINDS, shortName } from './kinds';
import { Thumbnail } from './thumbnail';
import { UploadList } from './upload-list';
import { useUpload } from './use-upload';
import { useWhileShown } from './use-while-shown';

const THUMBNAIL_WIDTH = 60;

const Slot = styled(DropZone)`
  display: flex;
  align-items: center;
  padding-inline-end: 4px;
  border: 1px solid ${faded(color.muted, 60)};
  border-radius: ${radius.control};
  background: ${color.surface};

  &[data-empty='true'] {
    border-style: dashed;
  }

  &:hover {
    border-color: ${color.muted};
  }
`;

const Chooser = styled.button`
  display: flex;
  flex: 1;
  align-items: center;
  gap: 10px;
  min-inline-size: 0;
  padding: 5px;
  border-radius: inherit;
  font-size: ${type.label};
  text-align: start;

  > svg {
    box-sizing: content-box;
    padding: 13.5px 21px;
    border-radius: calc(${radius.control} - 2px);
    background: ${color.raised};
    color: ${color.muted};
  }

  > span:last-child {
    display: grid;
    font-weight: 500;

    > * {
      ${oneLine}
    }
  }

  small {
    color: ${color.muted};
    font-size: ${type.caption};
    font-weight: 400;
  }
`;

interface Props extends Pick<ComponentProps<'button'>, 'id' | 'aria-describedby'> {
  kind: AssetKind;
  label: string;
  name: string | undefined;
  onPick: (name: string) => void;
  /** Buttons at the far end. */
  children?: ReactNode;
}

/** Shows the file that is chosen. Pressing it opens the picker, and a file can be dropped on it. */
export function FileSlot({ kind, label, name, onPick, children, ...control }: Props): ReactNode {
  const [isPicking, setIsPicking] = useState(false);
  const [dropped, setDropped] = useState<string[]>([]);
  const upload = useUpload(kind);
  const pickIfShown = useWhileShown(onPick);
  const drop = (files: File[]): void => {
    setDropped(files.map((file) => file.name));
    upload(files.slice(0, 1), pickIfShown);
    upload(files.slice(1));
  };
  const title = name ? shortName(name) : `Choose a ${KINDS[kind].one}`;
  return (
    <Stack $gap={6}>
      <Slot data-empty={!name} onFiles={drop}>
        <Chooser
          id={control.id}
          aria-describedby={control['aria-describedby']}
          type="button"
          aria-label={`${label}: ${title}`}
          aria-haspopup="dialog"
          onClick={() => setIsPicking(true)}
        >
          {name ? <Thumbnail name={name} width={THUMBNAIL_WIDTH} /> : <Plus size={18} />}
          <span>
            <bdi>{title}</bdi>
            <small aria-hidden>{name ? 'Change' : 'or drop one here'}</small>
          </span>
        </Chooser>
        {children}
      </Slot>
      {!isPicking && <UploadList names={dropped} />}
      {isPicking && (
        <AssetPicker kind={kind} selected={name} onPick={onPick} onClose={() => setIsPicking(false)} />
      )}
    </Stack>
  );
}
