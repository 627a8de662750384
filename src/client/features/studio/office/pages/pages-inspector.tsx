import type { ReactNode } from 'react';
import { blockLabel } from '@/shared/site/labels';
import { SchemaForm } from '../form/schema-form';
import { Menu } from '../kit/menu';
import { useView } from '../state/use-view';
import { blockCommands } from './block-menu';
import { ColumnsField } from './columns-field';
import { ContentLink } from './content-link';
import { HiddenNote } from './hidden-note';
import { InspectorFrame } from './inspector-frame';
import { ITEMS } from './items';
import type { StudioPage } from './open-page';
import { LayoutSettings } from './site/layout-settings';
import { PageSettings } from './site/page-settings';
import { RedirectList } from './site/redirect-list';
import { keyOfPath } from './tree/block-lists';
import { shapeOfBlock } from './tree/block-names';
import { useBlockActions } from './use-block-actions';
import { useBlockNotes } from './use-block-notes';
import { usePage, usePageBlocks } from './use-page';

function BlockInspector({ page }: { page: StudioPage }): ReactNode {
  const of = usePageBlocks(page);
  const [actions, notesOf] = [useBlockActions(of), useBlockNotes(of)];
  const { selected, root } = of;
  if (!selected) return null;
  const [key, name] = [keyOfPath(selected.path), blockLabel(selected.block.type, root)];
  const path = [...(page.blocksPath ?? []), ...selected.path];
  const isColumns = selected.block.type === 'columns';
  const commands = Object.values(blockCommands(selected, actions, () => ['inspector']));
  return (
    <InspectorFrame title={name} row={key} actions={<Menu label="Block actions" items={commands} />}>
      <HiddenNote what="block" reasons={notesOf(selected).hidden} />
      <ContentLink type={selected.block.type} />
      {isColumns && <ColumnsField file={page.file} path={path} shape={shapeOfBlock('columns', root)} />}
      <SchemaForm
        key={name}
        file={page.file}
        path={path}
        omit={isColumns ? ['type', 'columns', 'widths'] : ['type']}
      />
    </InspectorFrame>
  );
}

export function PagesInspector(): ReactNode {
  const [page, { item }] = [usePage(), useView()];
  if (item === ITEMS.header || item === ITEMS.footer) return <LayoutSettings part={item} />;
  if (item === ITEMS.redirects) return <RedirectList />;
  if (!page || !item?.startsWith('/')) return null;
  return item === page.address ? <PageSettings key={item} page={page} /> : <BlockInspector page={page} />;
}
