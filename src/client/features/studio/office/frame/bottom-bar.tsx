import { Eye, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color } from '@/client/ui/tokens';
import { Colleagues } from '../drafts/colleagues';
import { Segmented } from '../kit/segmented';
import { UndoButtons } from './undo-buttons';

const TABS = [
  { value: 'edit', label: 'Edit', icon: Pencil },
  { value: 'preview', label: 'Preview', icon: Eye },
] as const;

export type Tab = (typeof TABS)[number]['value'];

const Foot = styled.footer`
  display: flex;
  flex: none;
  align-items: center;
  gap: 4px;
  padding: 6px 6px max(6px, env(safe-area-inset-bottom));
  border-block-start: 1px solid ${color.line};
  background: ${color.surface};
  [role='radiogroup'] {
    flex: 1;
    > * {
      flex-basis: 0;
    }
  }
`;

/** On a narrow screen: what the top bar has no room for, within reach of a thumb. */
export function BottomBar({ tab, onTab }: { tab: Tab; onTab: (tab: Tab) => void }): ReactNode {
  return (
    <Foot>
      <UndoButtons />
      <Segmented label="Show" options={TABS} value={tab} onChange={onTab} />
      <Colleagues />
    </Foot>
  );
}
