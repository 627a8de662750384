import { FileQuestionMark, ListPlus, PanelBottom, PanelTop, Settings2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ToolButton } from '@/client/features/studio/office/kit/buttons';
import { EmptyState } from '@/client/features/studio/office/kit/empty-state';
import { ListRow, RowList } from '@/client/features/studio/office/kit/list-row';
import { Menu } from '@/client/features/studio/office/kit/menu';
import { Hint } from '@/client/features/studio/office/kit/panel';
import { LAYOUT_FILE } from '@/client/features/studio/office/menus/add-to-menu';
import { valueIn } from '@/client/features/studio/office/state/site-values';
import { useDraft } from '@/client/features/studio/office/state/use-draft';
import { useProblems } from '@/client/features/studio/office/state/use-problems';
import { useView } from '@/client/features/studio/office/state/use-view';
import { useSite } from '@/client/runtime/use-api';
import { color } from '@/client/ui/tokens';
import { normalPath } from '@/shared/pages/page-path';
import { BUILT_INS } from '@/shared/site/built-ins';
import type { When } from '@/shared/tenant/schemas/when';
import { focusTarget, moveFocus, useEditor } from '../editor-store';
import { HiddenNote } from '../hidden-note';
import { ITEMS } from '../items';
import type { StudioPage } from '../open-page';
import { useAddToMenu, usePageMenu } from '../site/use-page-menu';
import { severityOf } from '../use-block-notes';
import { nameOfPage, usePage } from '../use-page';
import { useViewing } from '../use-viewing';
import { whyHidden } from '../why-hidden';
import { BlockOutline } from './block-outline';

const Title = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  margin-inline-end: -8px;
  overflow-wrap: anywhere;

  h3 {
    font-size: 1rem;
    line-height: 1.3;
  }
`;

const Rule = styled.hr`
  margin: 4px 8px;
  border: 0;
  border-block-start: 1px solid ${color.line};
`;

function Outline({ page }: { page: StudioPage }): ReactNode {
  const { item, language, setView } = useView();
  const files = useDraft((draft) => draft.files);
  const { mainDomain } = useSite();
  const addToMenu = useAddToMenu()(page);
  const name = nameOfPage(page, files, language);
  const when = valueIn(files, [page.file, 'when']) as When | undefined;
  const gate = BUILT_INS.pages.find(({ path }) => path === page.address)?.gate;
  const ofPage = useProblems(page.file, page.settingsPath).filter(({ path }) => path[0] !== 'blocks');
  const [ofHeader, ofFooter] = [useProblems(LAYOUT_FILE, ['header']), useProblems(LAYOUT_FILE, ['footer'])];
  const opening = (own: string): object => ({
    ...focusTarget(`row ${own}`),
    selected: item === own,
    onClick() {
      setView({ item: own });
      requestAnimationFrame(() => moveFocus('inspector'));
    },
  });
  return (
    <>
      <Title>
        <div>
          <h3 tabIndex={-1} {...focusTarget('page')}>
            <bdi>{name}</bdi>
          </h3>
          <Hint>{mainDomain + page.address.replace(/\/$/, '')}</Hint>
        </div>
        <Menu label={`Actions for ${name}`} items={usePageMenu()(page)} />
      </Title>
      {addToMenu && (
        <ToolButton
          onClick={() => {
            addToMenu();
            moveFocus('page');
          }}
        >
          <ListPlus size={16} />
          Add to menu
        </ToolButton>
      )}
      <HiddenNote what="page" reasons={whyHidden(when, gate, useViewing())} />
      <RowList>
        <ListRow
          icon={Settings2}
          title="Page settings"
          detail="Title, search and sharing"
          mark={severityOf(ofPage)}
          {...opening(page.address)}
        />
        <Rule />
        <ListRow icon={PanelTop} title="Header" mark={severityOf(ofHeader)} {...opening(ITEMS.header)} />
        <Rule />
        {page.blocksPath ? (
          <BlockOutline page={page} />
        ) : (
          <Hint style={{ padding: 8 }}>
            This page is built in, so it has no blocks. Its words are under Wording, and its look under Theme.
          </Hint>
        )}
        <Rule />
        <ListRow icon={PanelBottom} title="Footer" mark={severityOf(ofFooter)} {...opening(ITEMS.footer)} />
      </RowList>
    </>
  );
}

/** What the page on the canvas is made of. */
export function PageOutline(): ReactNode {
  const page = usePage();
  const address = normalPath(useView().page);
  if (page) return <Outline key={page.address} page={page} />;
  return (
    <EmptyState icon={FileQuestionMark} title="No page here" message={`The site has no page at ${address}.`}>
      <ToolButton onClick={() => useEditor.setState({ dialog: { kind: 'new', address } })}>
        Make a page here
      </ToolButton>
    </EmptyState>
  );
}
