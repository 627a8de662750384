import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';
import { IconAction } from '../kit/buttons';
import { PanelBody, PanelHeading } from '../kit/panel';
import { useView } from '../state/use-view';
import { focusTarget, moveFocus } from './editor-store';

const Frame = styled.div`
  outline: none;
`;

interface Props {
  title: string;
  /** The key of its row in the outline, which gets the focus back. */
  row: string;
  /** The item to go back to. */
  parent?: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function InspectorFrame({ title, row, parent, actions, children }: Props): ReactNode {
  const { setView } = useView();
  const close = (): void => {
    flushSync(() => setView({ item: parent }));
    moveFocus(`row ${row}`, 'toolbar', 'page');
  };
  return (
    <Frame
      role="group"
      aria-label={title}
      tabIndex={-1}
      {...focusTarget('inspector')}
      onKeyDown={({ key, target, currentTarget, defaultPrevented }) => {
        // A menu or a dialog that opens from here is drawn elsewhere, and has its own use for the key.
        if (key === 'Escape' && !defaultPrevented && currentTarget.contains(target as Node)) close();
      }}
    >
      <PanelHeading title={title}>
        {actions}
        <IconAction icon={X} label="Close" onClick={close} />
      </PanelHeading>
      <PanelBody>{children}</PanelBody>
    </Frame>
  );
}
