import { CalendarClock } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { color, radius } from '@/client/ui/tokens';
import { Hint } from '../kit/panel';
import { useStudio } from '../state/use-studio';
import { statusOf } from './item-status';

const Note = styled(Hint)`
  display: flex;
  gap: 8px;
  padding: 8px 10px;
  border-radius: ${radius.control};
  background: ${color.raised};
  color: ${color.text};

  svg {
    flex: none;
  }
`;

/** Says that visitors do not see an item now, though the canvas shows it. */
export function StatusNote({ item }: { item: unknown }): ReactNode {
  const [nowMs] = useState(Date.now);
  const status = statusOf(item, useStudio().timeZone, nowMs);
  if (!status || status.state === 'running') return null;
  return (
    <Note>
      <CalendarClock size={16} />
      {status.text}. The preview shows it as it is while it runs.
    </Note>
  );
}
