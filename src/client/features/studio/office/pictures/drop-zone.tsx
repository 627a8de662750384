import { type ComponentProps, type DragEvent, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { color, faded, radius } from '@/client/ui/tokens';

const Zone = styled.div`
  position: relative;

  &[data-over='true']::after {
    content: 'Drop to upload';
    position: absolute;
    inset: 0;
    z-index: 3;
    display: grid;
    place-items: center;
    border: 2px dashed ${color.brandText};
    border-radius: ${radius.control};
    background: ${faded(color.brandSoft, 92)};
    color: ${color.brandText};
    font-weight: 600;
    pointer-events: none;
  }
`;

interface Props extends ComponentProps<'div'> {
  onFiles: (files: File[]) => void;
}

/** Takes the files that are dropped on it. */
export function DropZone({ onFiles, ...zone }: Props): ReactNode {
  const [isOver, setIsOver] = useState(false);
  const forFiles = (handle: (event: DragEvent) => void) => (event: DragEvent) => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    handle(event);
  };
  return (
    <Zone
      {...zone}
      data-over={isOver}
      onDragOver={forFiles(() => setIsOver(true))}
      onDragLeave={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget as Node | null) || setIsOver(false)
      }
      onDrop={forFiles(({ dataTransfer }) => {
        setIsOver(false);
        onFiles(Array.from(dataTransfer.files));
      })}
    />
  );
}
