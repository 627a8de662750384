import { CornerUpRight, Plus, Trash2 } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import type { LayoutFile } from '@/shared/tenant/schemas/layout';
import { SchemaForm } from '../../form/schema-form';
import { IconAction, ToolButton } from '../../kit/buttons';
import { EmptyState } from '../../kit/empty-state';
import { ListRow } from '../../kit/list-row';
import { SearchField } from '../../kit/search-field';
import { LAYOUT_FILE } from '../../menus/add-to-menu';
import { useProblems } from '../../state/use-problems';
import { useValue } from '../../state/use-value';
import { useView } from '../../state/use-view';
import { announce, moveFocus } from '../editor-store';
import { InspectorFrame } from '../inspector-frame';
import { ITEMS } from '../items';
import { hasWords } from '../palette/block-choices';
import { severityOf } from '../use-block-notes';
import { FirstFew } from './first-few';

type Redirect = Partial<NonNullable<LayoutFile['redirects']>[number]>;

const FEW = 8;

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

  function open(index?: number, key?: string): void {
    setOpened(index);
    setView({ field: key && index !== undefined ? ['redirects', index, key] : undefined });
  }

  function remove(index: number): void {
    const rest = redirects.toSpliced(index, 1);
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
      <ToolButton
        onClick={() => {
          setRedirects([...redirects, { from: '', to: '/' }], { label: 'Add a redirect' });
          open(redirects.length, 'from');
        }}
      >
        <Plus size={16} />
        Add redirect
      </ToolButton>
      {(redirects.length > FEW || search) && (
        <SearchField label="Search redirects" value={search} onChange={setSearch} />
      )}
      <FirstFew
        items={place < 30 ? found : [...found.slice(place, place + 1), ...found.toSpliced(place, 1)]}
        count={30}
      >
        {({ from, to, index }) => (
          <Fragment key={index}>
            <ListRow
              title={from || 'New redirect'}
              detail={`to ${to ?? '…'}`}
              mark={severityOf(problems.filter(({ path }) => path[1] === index))}
              selected={index === opened}
              aria-expanded={index === opened}
              after={
                <IconAction
                  icon={Trash2}
                  label={`Remove ${from || 'the new redirect'}`}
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
