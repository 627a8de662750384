import { CloudOff, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { keyframes, styled } from 'styled-components';
import { color, shadow, text } from '@/client/ui/tokens';
import type { ShownSite } from '@/shared/features/studio/canvas-page';
import { ToolButton } from '../kit/buttons';

const spin = keyframes`to { transform: rotate(1turn); }`;

export const Cover = styled.div`
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 12px;
  padding: 24px;
  background: ${color.surface};
  color: ${color.muted};
  font-size: ${text.small};
  text-align: center;

  strong {
    color: ${color.text};
  }
`;

const Spinner = styled(LoaderCircle)`
  animation: ${spin} 0.9s linear infinite;
`;

const Note = styled.p`
  position: absolute;
  inset: auto 12px 12px;
  z-index: 1;
  display: flex;
  align-items: center;
  gap: 8px;
  inline-size: max-content;
  max-inline-size: calc(100% - 24px);
  margin-inline: auto;
  padding: 8px 14px;
  border: 1px solid ${color.warning};
  border-radius: 12px;
  background: ${color.surface};
  box-shadow: ${shadow.floating};
  font-size: ${text.small};
  pointer-events: none;
  overflow-wrap: anywhere;
  button {
    flex: none;
    pointer-events: auto;
  }

  svg {
    flex: none;
    color: ${color.warning};
  }
`;

const NOTES = {
  all: undefined,
  validPart: 'Something needs fixing, so the preview leaves it out.',
  live: 'Something needs fixing. Until then, the preview shows the live site.',
};

/** What needs fixing, and the way there. */
export interface Fault {
  text: string;
  open?: () => void;
}

interface Props {
  fault?: Fault;
  shown?: ShownSite;
  failure?: string;
  retry: () => void;
}

/** Covers the frame until it has a page. After that it only says why the page is not all that was asked for. */
export function FrameState({ shown, failure, fault, retry }: Props): ReactNode {
  if (shown) {
    const note = failure ? `The preview is behind your edits. ${failure}` : NOTES[shown.shows];
    const cause = failure ? undefined : fault;
    const Icon = failure ? CloudOff : TriangleAlert;
    return (
      <div role="status">
        {note && (
          <Note>
            <Icon size={16} />
            <span>
              {note} {cause?.text}
            </span>
            {cause?.open && <ToolButton onClick={cause.open}>Show me</ToolButton>}
          </Note>
        )}
      </div>
    );
  }
  return failure ? (
    <Cover role="alert">
      <CloudOff size={28} />
      <strong>The preview did not load</strong>
      {failure}
      <ToolButton onClick={retry}>Try again</ToolButton>
    </Cover>
  ) : (
    <Cover role="status">
      <Spinner size={24} />
      Loading the preview…
    </Cover>
  );
}
