import { MousePointerClick, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { styled } from 'styled-components';
import { local } from '@/client/runtime/storage';
import { color, radius } from '@/client/ui/tokens';
import { IconAction } from '../kit/buttons';
import { type } from '../kit/look';
import { useDraft } from '../state/use-draft';
import { useView } from '../state/use-view';

const Note = styled.div`
  display: flex;
  align-items: center;
  gap: 10px;
  margin: 12px 12px 0;
  padding-block: 4px;
  padding-inline: 14px 4px;
  border: 1px solid ${color.line};
  border-radius: ${radius.card};
  background: ${color.surface};
  font-size: ${type.label};
  > svg {
    color: ${color.brandText};
  }
  p {
    flex: 1;
    padding-block: 4px;
    color: ${color.muted};
  }
  b {
    color: ${color.text};
    font-weight: 600;
  }
`;

export function FirstHint(): ReactNode {
  const [isShown, setIsShown] = useState(!local.get('studioHint'));
  const dismiss = (): void => {
    local.set('studioHint', 'seen');
    setIsShown(false);
  };
  const hasEdited = useDraft(({ canUndo }) => canUndo);
  // It stays for this visit, since the page would jump under the pointer.
  useEffect(() => void (hasEdited && local.set('studioHint', 'seen')), [hasEdited]);
  const { section } = useView();
  if (!isShown || section !== 'pages') return null;
  return (
    <Note>
      <MousePointerClick size={18} />
      <p>
        <b>Select any part of the page to edit it.</b> Players see nothing until the draft is published.
      </p>
      <IconAction icon={X} label="Hide this hint" onClick={dismiss} />
    </Note>
  );
}
