import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { styled } from 'styled-components';
import { VisuallyHidden } from '@/client/ui/layout';
import { color, radius } from '@/client/ui/tokens';
import { ToolButton } from '../kit/buttons';
import { type } from '../kit/look';
import { useDraft } from '../state/use-draft';
import { useView } from '../state/use-view';
import { useDescribeChanges } from './use-changes';

const Count = styled.span`
  min-inline-size: 18px;
  padding-inline: 5px;
  border-radius: ${radius.pill};
  background: ${color.onButton};
  color: ${color.button};
  font-size: ${type.caption};
  line-height: 18px;
  text-align: center;
`;

export function ReviewButton(): ReactNode {
  const { section, setView } = useView();
  const describe = useDescribeChanges();
  // The count can wait until a key press has reached the canvas.
  const { live, files } = useDeferredValue(useDraft((draft) => ({ live: draft.live, files: draft.files })));
  const count = useMemo(() => describe(live, files).length, [describe, live, files]);
  const isOpen = section === 'review';
  return (
    <ToolButton
      $tone={isOpen ? 'outline' : 'primary'}
      aria-current={isOpen ? 'page' : undefined}
      onClick={() => !isOpen && setView({ section: 'review', item: section })}
    >
      Review
      {count > 0 && (
        <Count>
          {count}
          <VisuallyHidden> {count === 1 ? 'change' : 'changes'}</VisuallyHidden>
        </Count>
      )}
    </ToolButton>
  );
}
