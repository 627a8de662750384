import { arrayMove } from '@dnd-kit/sortable';
import { CornerUpRight, Plus, Trash2 } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { SchemaForm } from '@/client/features/studio/office/form/schema-form';
import { IconAction, ToolButton } from '@/client/features/studio/office/kit/buttons';
import { EmptyState } from '@/client/features/studio/office/kit/empty-state';
import { ListRow } from '@/client/features/studio/office/kit/list-row';
import { SearchField } from '@/client/features/studio/office/kit/search-field';
import { LAYOUT_FILE } from '@/client/features/studio/office/menus/add-to-menu';
import { useProblems } from '@/client/features/studio/office/state/use-problems';
import { useValue } from '@/client/features/studio/office/state/use-value';
import { useView } from '@/client/features/studio/office/state/use-view';
import { announce, moveFocus, useEditor } from '../editor-store';
import { InspectorFrame } from '../inspector-frame';
import { ITEMS } from '../items';
import { hasWords } from '../palette/block-choices';
import { severityOf } from '../use-block-notes';
import { FirstFew } from './first-few';
import type { Redirect } from './page-edits';

const FEW = 8;
const LISTED = 30;

const Open = styled.div`
  padding: 8px 8px 16px;
`;

export function RedirectList(): ReactNode {
  const { field, setView } = useView();
  const [redirects = [], setRedirects] = useValue<Redirect[]>(LAYOUT_FILE, ['redirects']);
  const problems = useProblems(LAYOUT_FILE, ['redirects']);
  const [search, setSearch] = useState('');
  const [opened, setOpened] = useState(field?.[1]);
  const asked = field?.[1];
  if (asked !== undefined && asked !== opened) setOpened(asked);

  // The latest come first, so that a new one is in view.
  const found = redirects
    .map((redirect, index) => ({ ...redirect, index }))
    .filter(({ from = '', to = '', index }) => index === opened || hasWords(`${from} ${to}`, search))
    .reverse();
  const place = found.findIndex(({ index }) => index === opened);

  function open(index?: number): void {
    setOpened(index);
    setView({ field: undefined });
  }

  function remove(index: number): void {
    const rest = redirects.filter((_redirect, at) => at !== index);
    setRedirects(rest.length > 0 ? rest : undefined, { label: 'Remove a redirect' });
    open();
    announce('Removed the redirect.');
    moveFocus('inspector');
  }

  return (
    <InspectorFrame title="Redirects" row={ITEMS.redirects} parent={ITEMS.list}>
      {redirects.length === 0 && (
        <EmptyState
          icon={CornerUpRight}
          title="No redirects yet"
          message="A redirect sends whoever opens an old address to a new one, and tells search engines too."
        />
      )}
      <ToolButton onClick={() => useEditor.setState({ dialog: { kind: 'redirect' } })}>
        <Plus size={16} />
        Add redirect
      </ToolButton>
      {(redirects.length > FEW || search) && (
        <SearchField label="Search redirects" value={search} onChange={setSearch} />
      )}
      <FirstFew items={place < LISTED ? found : arrayMove(found, place, 0)} count={LISTED}>
        {({ from, to, index }) => (
          <Fragment key={index}>
            <ListRow
              title={from || 'No address'}
              detail={`to ${to ?? '…'}`}
              mark={severityOf(problems.filter(({ path }) => path[1] === index))}
              selected={index === opened}
              aria-expanded={index === opened}
              after={
                <IconAction
                  icon={Trash2}
                  label={`Remove ${from || 'this redirect'}`}
                  onClick={() => remove(index)}
                />
              }
              onClick={() => open(index === opened ? undefined : index)}
            />
            {index === opened && (
              <Open>
                <SchemaForm file={LAYOUT_FILE} path={['redirects', index]} />
              </Open>
            )}
          </Fragment>
        )}
      </FirstFew>
    </InspectorFrame>
  );
}
