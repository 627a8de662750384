import {
  Code,
  Image,
  LayoutPanelLeft,
  type LucideIcon,
  Shapes,
  SlidersHorizontal,
  SwatchBook,
  Type,
} from 'lucide-react';
import { type ComponentType, type ReactNode, useEffect, useRef } from 'react';
import { createGlobalStyle, styled } from 'styled-components';
import { FONT_FACES } from '@/client/runtime/font-faces';
import { color } from '@/client/ui/tokens';
import { ListRow, RowList } from '../kit/list-row';
import { PANEL_PADDING } from '../kit/look';
import { PanelBody, PanelGroup, PanelHeading } from '../kit/panel';
import { BrandPictures } from '../pictures/brand-pictures';
import { useDraft } from '../state/use-draft';
import { useView } from '../state/use-view';
import { BrandColours } from './brand-colours';
import { ColoursPage } from './colours-page';
import { CssPage } from './css-page';
import { FontsPage } from './fonts-page';
import { LayoutPage, MorePage, ShapesPage } from './small-pages';
import { StartingTheme } from './starting-theme';
import { pageOf } from './theme-pages';

const PAGES: { id: string; title: string; detail: string; icon: LucideIcon; Page: ComponentType }[] = [
  {
    id: 'colours',
    title: 'More colours',
    detail: 'Header, footer, buttons and messages',
    icon: SwatchBook,
    Page: ColoursPage,
  },
  {
    id: 'fonts',
    title: 'Fonts',
    detail: 'Headings, text and your own font files',
    icon: Type,
    Page: FontsPage,
  },
  {
    id: 'logos',
    title: 'Logo and icon',
    detail: 'For light and dark backgrounds',
    icon: Image,
    Page: BrandPictures,
  },
  {
    id: 'shapes',
    title: 'Shapes and spacing',
    detail: 'Corners, gaps and game tiles',
    icon: Shapes,
    Page: ShapesPage,
  },
  {
    id: 'layout',
    title: 'Layout and mode',
    detail: 'Main menu, header, light or dark',
    icon: LayoutPanelLeft,
    Page: LayoutPage,
  },
  {
    id: 'more',
    title: 'Other settings',
    detail: 'Section headings and generated art',
    icon: SlidersHorizontal,
    Page: MorePage,
  },
  {
    id: 'css',
    title: 'Custom CSS',
    detail: 'For whatever the settings cannot do',
    icon: Code,
    Page: CssPage,
  },
];

/** A browser fetches only the faces that a specimen uses. */
const Specimens = createGlobalStyle`${Object.values(FONT_FACES).join('')}`;

const Body = styled(PanelBody)`
  > * + [role='group'] {
    margin-inline: -${PANEL_PADDING};
    padding: ${PANEL_PADDING} ${PANEL_PADDING} 0;
    border-block-start: 1px solid ${color.line};
  }
`;

function Overview(): ReactNode {
  const { setView } = useView();
  const problems = useDraft((draft) => draft.problems);
  const markOf = (id: string): 'error' | 'warning' | undefined =>
    (['error', 'warning'] as const).find((severity) =>
      problems.some((each) => each.severity === severity && pageOf(each.file, each.path) === id),
    );
  return (
    <Body>
      <StartingTheme />
      <BrandColours />
      <PanelGroup title="Everything else">
        <RowList>
          {PAGES.map(({ id, title, detail, icon }) => (
            <ListRow
              key={id}
              {...{ title, detail, icon }}
              mark={markOf(id)}
              data-page={id}
              onClick={() => setView({ item: id })}
            />
          ))}
        </RowList>
      </PanelGroup>
    </Body>
  );
}

export function ThemePanel(): ReactNode {
  const { item, field, setView } = useView();
  const page = PAGES.find(({ id }) => id === item);
  const panel = useRef<HTMLDivElement>(null);
  const shown = useRef(page);
  // The button that was pressed is gone, so the focus moves to the way back, or to the row that was come from.
  useEffect(() => {
    const left = shown.current;
    shown.current = page;
    if (left === page || field) return;
    if (page) panel.current?.scrollIntoView();
    panel.current?.querySelector<HTMLElement>(page ? 'button' : `[data-page=${left?.id}]`)?.focus();
  }, [page, field]);
  return (
    <div ref={panel}>
      <Specimens />
      <PanelHeading
        title={page?.title ?? 'Theme'}
        back={page && { label: 'Back to the theme', onClick: () => setView({ item: undefined }) }}
      />
      {page ? (
        <Body>
          <page.Page />
        </Body>
      ) : (
        <Overview />
      )}
    </div>
  );
}
