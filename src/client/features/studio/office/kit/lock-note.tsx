import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, radius } from '@/client/ui/tokens';
import { Hint } from './panel';

const Note = styled(Hint)`
  display: flex;
  gap: 8px;
  padding: 10px;
  border-radius: ${radius.control};
  background: ${color.raised};

  svg {
    margin-block-start: 2px;
  }

  b {
    display: block;
    color: ${color.text};
    font-weight: 600;
  }
`;

/** Says why something cannot be changed. */
export function LockNote({ children }: { children: ReactNode }): ReactNode {
  return (
    <Note>
      <Lock size={14} />
      <span>{children}</span>
    </Note>
  );
}
