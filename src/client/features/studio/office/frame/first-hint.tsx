import { MousePointerClick, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { local } from '@/client/runtime/storage';
import { color, radius } from '@/client/ui/tokens';
import { IconAction } from '../kit/buttons';
import { type } from '../kit/look';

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
  if (!isShown) return null;
  return (
    <Note>
      <MousePointerClick size={18} />
      <p>
        <b>Select any part of the page to edit it.</b> Your draft saves itself, and players see nothing until
        it is published from Review.
      </p>
      <IconAction icon={X} label="Hide this hint" onClick={dismiss} />
    </Note>
  );
}
