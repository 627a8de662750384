import { RotateCw, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useStore } from 'zustand';
import { Meter } from '@/client/ui/meter';
import { color, faded, radius } from '@/client/ui/tokens';
import { IconAction, ToolButton } from '../kit/buttons';
import { type } from '../kit/look';
import { dismissUpload, type Upload, uploadQueue } from './upload-queue';

const Line = styled.div`
  padding: 10px 12px;
  border: 1px solid ${color.line};
  border-radius: ${radius.control};
  background: ${color.surface};
  font-size: ${type.label};
  overflow-wrap: anywhere;

  &[role='alert'] {
    display: flex;
    align-items: center;
    gap: 10px;
    padding-inline-end: 6px;
    border-color: ${faded(color.danger, 50)};

    > svg {
      color: ${color.danger};
    }

    > p {
      flex: 1;
      min-inline-size: 0;
    }
  }

  b {
    display: block;
    font-weight: 600;
  }
`;

function progressOf(share: number): string {
  if (share === 0) return 'Waiting';
  return share < 1 ? `${Math.floor(share * 100)}%` : 'Checking';
}

function UploadLine({ id, name, share, failure, retry }: Upload): ReactNode {
  if (!failure)
    return (
      <Line>
        <Meter label={name} figures={progressOf(share)} share={share} />
      </Line>
    );
  return (
    <Line role="alert">
      <TriangleAlert size={16} />
      <p>
        <b>
          <bdi>{name}</bdi> was not uploaded
        </b>
        {failure}
      </p>
      {retry && (
        <ToolButton onClick={retry}>
          <RotateCw size={16} /> Try again
        </ToolButton>
      )}
      <IconAction icon={X} label={`Dismiss ${name}`} tooltip="Dismiss" onClick={() => dismissUpload(id)} />
    </Line>
  );
}

/** The uploads that are under way, and those that failed. With `names`, only those of these files. */
export function UploadList({ names }: { names?: readonly string[] }): ReactNode {
  return useStore(uploadQueue)
    .uploads.filter(({ name }) => names?.includes(name) ?? true)
    .map((upload) => <UploadLine key={upload.id} {...upload} />);
}
