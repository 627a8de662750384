import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { createGlobalStyle, styled } from 'styled-components';
import { type MenuLink, sectionsOf } from '@/client/runtime/arrange-menu';
import { useSiteMenu } from '@/client/runtime/menus';
import { part } from '@/client/ui/part';
import { color, font, from, layer, scheme, space, text, TOUCH_TARGET } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { EntryIcon } from './entry-icon';
import { EntryLink } from './entry-link';
import { HomeLink } from './home-link';

const WIDTH = 'clamp(204px, 16vw, 260px)';

const MakeRoom = createGlobalStyle`
  ${from.desktop} {
    body {
      --gutter: max(20px, (100vw - ${WIDTH} - 1400px) / 2);
      --header-edge: var(--gutter);
      --after-logo: -11px;
      padding-inline-start: ${WIDTH};
    }
    [data-part='header'] > a[data-part='logo'] { display: none; }
  }
`;

const Column = styled.nav`
  display: none;
  ${from.desktop} {
    position: fixed;
    inset-block: ${space.toast} 0;
    inset-inline-start: 0;
    z-index: ${layer.bars};
    display: grid;
    grid-template: 68px minmax(0, 1fr) / minmax(0, 1fr);
    inline-size: ${WIDTH};
    border-inline-end: 1px solid ${color.line};
    background: ${color.surface};
  }
`;

const Top = styled.div`
  display: flex;
  align-items: center;
  padding-inline: 16px;
`;

const Sections = styled.div`
  overflow-y: auto;
  overscroll-behavior: contain;
  scrollbar-width: thin;
  > * {
    padding-block: 6px;
  }
  > * + * {
    border-block-start: 1px solid ${color.line};
  }
  summary,
  li > * {
    display: flex;
    align-items: center;
    gap: 10px;
    inline-size: 100%;
    min-block-size: 32px;
    padding: 4px 16px;
    font-size: ${text.small};
    line-height: 1.25;
    overflow-wrap: anywhere;
    outline-offset: -2px;
    @media (pointer: coarse) {
      min-block-size: ${TOUCH_TARGET};
    }
    &:hover {
      background: ${color.raised};
    }
    > span {
      flex: 1;
    }
  }
  li svg {
    color: ${color.muted};
  }
  li > [aria-current] {
    border-inline-start: 3px solid;
    padding-inline-start: 13px;
    background: ${color.brandSoft};
    font-weight: 700;
    &,
    svg {
      color: ${color.brandText};
    }
  }
  summary {
    color: ${color.muted};
    font-family: ${font.display};
    font-weight: ${font.headingWeight};
    text-transform: ${font.headingCase};
    list-style: none;
    cursor: pointer;
    &::-webkit-details-marker {
      display: none;
    }
  }
  details[open] .chevron {
    transform: scaleY(-1);
  }
`;

function Links({ items }: { items: MenuLink[] }): ReactNode {
  return (
    <ul>
      {items.map((item, index) => (
        <li key={index}>
          <EntryLink entry={item} iconSize={18} alwaysIcon />
        </li>
      ))}
    </ul>
  );
}

/** The column beside the page on a wide screen. A phone has the same entries in the menu sheet. */
export function SideNav(): ReactNode {
  const t = useWording();
  return (
    <Column data-bar {...part('side-nav')} {...scheme('header')} aria-label={t('nav.menu')}>
      <MakeRoom />
      <Top>
        <HomeLink />
      </Top>
      <Sections>
        {sectionsOf(useSiteMenu('side').nodes).map((section, index) =>
          section.text ? (
            // It may have been closed before hydration.
            <details key={index} open suppressHydrationWarning>
              <summary>
                <EntryIcon entry={section} size={18} />
                <span>{section.text}</span>
                <ChevronDown size={14} className="chevron" />
              </summary>
              <Links items={section.items} />
            </details>
          ) : (
            <Links key={index} items={section.items} />
          ),
        )}
      </Sections>
    </Column>
  );
}
