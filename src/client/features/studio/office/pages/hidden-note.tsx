import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, radius } from '@/client/ui/tokens';
import { ToolButton } from '../kit/buttons';
import { type } from '../kit/look';
import { useView } from '../state/use-view';
import type { Hidden } from './why-hidden';

const Box = styled.div`
  display: flex;
  gap: 10px;
  padding: 10px 12px;
  border-radius: ${radius.control};
  background: ${color.raised};
  font-size: ${type.label};

  > svg {
    margin-block-start: 2px;
    color: ${color.muted};
  }

  > div {
    display: grid;
    justify-items: start;
    gap: 4px;
  }

  b {
    font-weight: 600;
  }
`;

/** Says why the canvas does not show something, and offers the view in which it would. */
export function HiddenNote({
  what,
  reasons,
}: {
  what: 'block' | 'page';
  reasons: readonly Hidden[];
}): ReactNode {
  const { setView } = useView();
  if (reasons.length === 0) return null;
  return (
    <Box>
      <EyeOff size={16} />
      <div>
        <b>This {what} is hidden in this view</b>
        {reasons.map(({ why, cure }) => [
          <p key="why">{why}.</p>,
          cure && (
            <ToolButton key="cure" onClick={() => setView(cure.view)}>
              {cure.label}
            </ToolButton>
          ),
        ])}
      </div>
    </Box>
  );
}
