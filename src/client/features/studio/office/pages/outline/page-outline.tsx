import { FileQuestionMark, PanelBottom, PanelTop, Settings2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color } from '@/client/ui/tokens';
import { normalPath } from '@/shared/pages/page-path';
import { BUILT_INS } from '@/shared/site/built-ins';
import type { When } from '@/shared/tenant/schemas/when';
import { ToolButton } from '../../kit/buttons';
import { EmptyState } from '../../kit/empty-state';
import { ListRow, RowList } from '../../kit/list-row';
import { Menu } from '../../kit/menu';
import { Hint } from '../../kit/panel';
import { LAYOUT_FILE } from '../../menus/add-to-menu';
import { valueIn } from '../../state/site-values';
import { useDraft } from '../../state/use-draft';
import { useProblems } from '../../state/use-problems';
import { useView } from '../../state/use-view';
import { focusTarget, moveFocus, useEditor } from '../editor-store';
import { HiddenNote } from '../hidden-note';
import { ITEMS } from '../items';
import type { StudioPage } from '../open-page';
import { usePageMenu } from '../site/use-page-menu';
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
          <Hint>{page.address}</Hint>
        </div>
        <Menu label={`Actions for ${name}`} items={usePageMenu()(page)} />
      </Title>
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
  if (page) return <Outline page={page} />;
  return (
    <EmptyState icon={FileQuestionMark} title="No page here" message={`The site has no page at ${address}.`}>
      <ToolButton onClick={() => useEditor.setState({ dialog: { kind: 'new', address } })}>
        Make a page here
      </ToolButton>
    </EmptyState>
  );
}
