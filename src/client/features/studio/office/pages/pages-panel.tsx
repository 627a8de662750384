import { Plus } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { createPortal } from 'react-dom';
import { VisuallyHidden } from '@/client/ui/layout';
import { ToolButton } from '../kit/buttons';
import { PanelBody, PanelHeading } from '../kit/panel';
import { Segmented } from '../kit/segmented';
import { useView } from '../state/use-view';
import { focusTarget, useEditor } from './editor-store';
import { ITEMS } from './items';
import { PageOutline } from './outline/page-outline';
import { BlockPalette } from './palette/block-palette';
import { DeletePageDialog } from './site/delete-page-dialog';
import { MovePageDialog } from './site/move-page-dialog';
import { NewPageDialog } from './site/new-page-dialog';
import { PageList } from './site/page-list';
import { RedirectDialog } from './site/redirect-dialog';
import { useInStep } from './use-in-step';
import { usePage } from './use-page';

const TABS = [
  { value: 'page', label: 'This page' },
  { value: 'list', label: 'All pages' },
];

function Dialogs(): ReactNode {
  const [dialog, adding, page] = [
    useEditor((editor) => editor.dialog),
    useEditor((editor) => editor.adding),
    usePage(),
  ];
  useEffect(() => () => useEditor.setState({}, true), []);
  if (!dialog) return page && adding && <BlockPalette page={page} place={adding} />;
  if (dialog.kind === 'redirect') return <RedirectDialog />;
  if (dialog.kind === 'new') return <NewPageDialog address={dialog.address} />;
  if (dialog.kind === 'duplicate') return <NewPageDialog original={dialog.page} />;
  return dialog.kind === 'move' ? (
    <MovePageDialog page={dialog.page} />
  ) : (
    <DeletePageDialog page={dialog.page} />
  );
}

/** Outside the panel, which a narrow screen may hide. */
function Announcer(): ReactNode {
  const said = useEditor((editor) => editor.said);
  return createPortal(
    <VisuallyHidden aria-live="polite" style={{ insetBlockStart: 0 }}>
      <span key={said?.count}>{said?.text}</span>
    </VisuallyHidden>,
    document.body,
  );
}

export function PagesPanel(): ReactNode {
  const { item, setView } = useView();
  const isList = item === ITEMS.list || item === ITEMS.redirects;
  useInStep();
  return (
    <>
      <PanelHeading title="Pages">
        <ToolButton
          {...focusTarget('new page')}
          onClick={() => useEditor.setState({ dialog: { kind: 'new' } })}
        >
          <Plus size={16} />
          New page
        </ToolButton>
      </PanelHeading>
      <PanelBody>
        <Segmented
          label="Show"
          options={TABS}
          value={isList ? 'list' : 'page'}
          onChange={(tab) => setView({ item: tab === 'list' ? ITEMS.list : undefined })}
        />
        {isList ? <PageList /> : <PageOutline />}
      </PanelBody>
      <Dialogs />
      <Announcer />
    </>
  );
}
