import { CloudCheck, CloudOff, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { visuallyHidden } from '@/client/ui/layout';
import { color } from '@/client/ui/tokens';
import { type } from '../kit/look';
import { useDraft } from '../state/use-draft';

const STATES = {
  saved: { text: 'Saved', Icon: CloudCheck, ink: color.muted },
  saving: { text: 'Saving', Icon: LoaderCircle, ink: color.muted },
  offline: { text: 'Offline', Icon: CloudOff, ink: color.warning },
  refused: { text: 'Not saved', Icon: TriangleAlert, ink: color.danger },
  clash: { text: 'Not saved', Icon: TriangleAlert, ink: color.warning },
};

const State = styled.p`
  position: relative;
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  padding-inline: 6px;
  font-size: ${type.caption};
  span {
    min-inline-size: 3.4em;
    @media (max-width: 519px) {
      ${visuallyHidden}
    }
  }
`;

/** Not announced, as it changes with every key. `DraftNotices` says when something is wrong. */
export function SaveState(): ReactNode {
  const saveState = useDraft((draft) => draft.saveState);
  const { text, Icon, ink } = STATES[saveState];
  return (
    <State data-save-state={saveState} style={{ color: ink }}>
      <Icon size={16} />
      <span>{text}</span>
    </State>
  );
}
