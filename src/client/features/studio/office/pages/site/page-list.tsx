import { deepEqual } from 'fast-equals';
import { AppWindow, CornerUpRight, FileText, House, SearchX } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { EmptyState } from '@/client/features/studio/office/kit/empty-state';
import { ListRow, RowList } from '@/client/features/studio/office/kit/list-row';
import type { MarkKind } from '@/client/features/studio/office/kit/mark';
import { Menu } from '@/client/features/studio/office/kit/menu';
import { Hint, PanelGroup } from '@/client/features/studio/office/kit/panel';
import { SearchField } from '@/client/features/studio/office/kit/search-field';
import { LAYOUT_FILE } from '@/client/features/studio/office/menus/add-to-menu';
import { valueIn } from '@/client/features/studio/office/state/site-values';
import { useDraft } from '@/client/features/studio/office/state/use-draft';
import { useProblems } from '@/client/features/studio/office/state/use-problems';
import { useView } from '@/client/features/studio/office/state/use-view';
import { useSite } from '@/client/runtime/use-api';
import { BUILT_INS } from '@/shared/site/built-ins';
import { isOffered } from '@/shared/tenant/gate';
import { moveFocus } from '../editor-store';
import { itemOf, ITEMS, readItem } from '../items';
import { builtInPage, ownPage, type StudioPage } from '../open-page';
import { hasWords } from '../palette/block-choices';
import { severityOf } from '../use-block-notes';
import { nameOfPage, usePage } from '../use-page';
import { useViewing } from '../use-viewing';
import { pageFilesOf } from './addresses';
import { FirstFew } from './first-few';
import { usePageMenu } from './use-page-menu';

const ICONS = { landing: House, own: FileText, builtIn: AppWindow };
const BY_NAME = new Intl.Collator('en', { numeric: true });

type Named = StudioPage & { name: string };

export function PageList(): ReactNode {
  const { item, language, setView } = useView();
  const [files, live, problems] = useDraft((draft) => [draft.files, draft.live, draft.problems] as const);
  const [current, menuOf, ofRedirects] = [usePage(), usePageMenu(), useProblems(LAYOUT_FILE, ['redirects'])];
  const brand = { ...useSite(), flags: useViewing().flags };
  const [search, setSearch] = useState('');

  const own = useMemo(
    () =>
      [...pageFilesOf(files)]
        .map(([address, file]) => ownPage(address, file))
        .map((page) => ({ ...page, name: nameOfPage(page, files, language) }))
        .sort((a, b) => BY_NAME.compare(a.name, b.name)),
    [files, language],
  );
  const builtIn = BUILT_INS.pages
    .filter(({ gate }) => isOffered(gate, brand))
    .map(({ path }) => builtInPage(path) as Named);
  const found = [...own, ...builtIn].filter(({ name, address }) => hasWords(`${name} ${address}`, search));

  function markOf({ address, file, settingsPath, blocksPath }: StudioPage): MarkKind | undefined {
    const differs = (path = settingsPath): boolean =>
      !deepEqual(valueIn(files, [file, ...path]), valueIn(live, [file, ...path]));
    const severity = severityOf(
      problems.filter((each) => readItem(itemOf(each.file, each.path)).address === address),
    );
    return severity ?? (differs() || differs(blocksPath) ? 'changed' : undefined);
  }

  const row = (page: Named): ReactNode => (
    <ListRow
      key={page.address}
      icon={ICONS[page.kind]}
      title={<bdi>{page.name}</bdi>}
      detail={page.address}
      mark={markOf(page)}
      selected={page.address === current?.address}
      after={<Menu label={`Actions for ${page.name}`} items={menuOf(page)} />}
      onClick={() => {
        flushSync(() => setView({ page: page.address, item: page.blocksPath ? undefined : page.address }));
        moveFocus('page');
      }}
    />
  );

  const group = (title: string, kind: StudioPage['kind'], count: number): ReactNode => {
    const pages = found.filter((page) => page.kind === kind);
    return (
      pages.length > 0 && (
        <PanelGroup title={title}>
          <FirstFew items={pages} count={count}>
            {row}
          </FirstFew>
        </PanelGroup>
      )
    );
  };

  return (
    <>
      <SearchField label="Search pages" value={search} onChange={setSearch} />
      {group('Home pages', 'landing', 2)}
      {group('Your pages', 'own', 30)}
      {own.length === 0 && !search && (
        <PanelGroup title="Your pages">
          <Hint>None yet. “New page” makes one for a campaign, a guide or anything else.</Hint>
        </PanelGroup>
      )}
      {group('Built-in pages', 'builtIn', search ? 30 : 5)}
      {found.length === 0 && (
        <EmptyState icon={SearchX} title="No such page" message="Search by a page’s title or its address." />
      )}
      <RowList>
        <ListRow
          icon={CornerUpRight}
          title="Redirects"
          detail="Send old addresses to new ones"
          mark={severityOf(ofRedirects)}
          selected={item === ITEMS.redirects}
          onClick={() => {
            flushSync(() => setView({ item: ITEMS.redirects }));
            moveFocus('inspector');
          }}
        />
      </RowList>
    </>
  );
}
