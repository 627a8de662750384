import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Dialog } from '@/client/ui/dialog';
import { Stack } from '@/client/ui/layout';
import { color } from '@/client/ui/tokens';
import { type } from '../kit/look';
import { PanelGroup } from '../kit/panel';
import { useStudioSession } from '../state/studio-context';
import type { Shortcut } from '../studio-section';

const EVERYWHERE: Shortcut[] = [
  { keys: 'Mod+Z', does: 'Undo' },
  { keys: 'Mod+Shift+Z', does: 'Redo' },
  { keys: 'Alt+Page Down', does: 'Next section' },
  { keys: 'Alt+Page Up', does: 'Previous section' },
  { keys: 'Alt+1', does: 'Preview on a desktop' },
  { keys: 'Alt+2', does: 'Preview on a tablet' },
  { keys: 'Alt+3', does: 'Preview on a phone' },
  { keys: 'Mod+/', does: 'Show this list' },
];

export function keyNames(keys: string): string[] {
  const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);
  return (isApple ? keys.replace('Mod', '⌘').replace('Alt', '⌥') : keys.replace('Mod', 'Ctrl')).split('+');
}

const Line = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 16px;
  padding-block: 6px;
  border-block-start: 1px solid ${color.line};
  dd {
    display: flex;
    gap: 4px;
  }
  kbd {
    min-inline-size: 24px;
    padding: 2px 6px;
    border-radius: 6px;
    background: ${color.raised};
    box-shadow: inset 0 -1px 0 ${color.line};
    font: inherit;
    font-size: ${type.caption};
    text-align: center;
    white-space: nowrap;
  }
`;

export function ShortcutSheet({ onClose }: { onClose: () => void }): ReactNode {
  const groups = [{ title: 'Everywhere', shortcuts: EVERYWHERE }, ...useStudioSession().sections];
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      {/* A long list scrolls, and the keyboard has to be able to scroll it. */}
      <Stack $gap={20} tabIndex={0}>
        {groups.map(
          ({ title, shortcuts }) =>
            shortcuts && (
              <PanelGroup key={title} title={title}>
                <dl>
                  {shortcuts.map(({ keys, does }) => (
                    <Line key={keys}>
                      <dt>{does}</dt>
                      <dd>
                        {keyNames(keys).map((name) => (
                          <kbd key={name}>{name}</kbd>
                        ))}
                      </dd>
                    </Line>
                  ))}
                </dl>
              </PanelGroup>
            ),
        )}
      </Stack>
    </Dialog>
  );
}
