import type { ReactNode } from 'react';
import { css, styled } from 'styled-components';
import type { MenuNode } from '@/client/runtime/arrange-menu';
import { Slot } from '@/client/runtime/hosts';
import { useMenu, useSiteMenu } from '@/client/runtime/menus';
import { TargetLink } from '@/client/runtime/target-link';
import { useSite } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { IconButton } from '@/client/ui/button';
import { part } from '@/client/ui/part';
import { color, from, layer, scheme, space } from '@/client/ui/tokens';
import { MEMBERS } from '@/shared/tenant/gate';
import { EntryIcon, hasOwnIcon } from './entry-icon';
import { HomeLink } from './home-link';
import { ModeSwitch } from './mode-switch';
import { type HeaderVariant, iconsOf, TopNav } from './top-nav';

const VARIANTS: Record<HeaderVariant, ReturnType<typeof css>> = {
  inline: css`
    border-block-end: 1px solid ${color.line};
    background: ${color.canvas};
  `,
  banded: css`
    ${from.desktop} {
      --logo-size: 1.9rem;
      --top-row: 72px;
    }
  `,
  centred: css`
    border-block-end: 3px double ${color.accent};
    ${from.desktop} {
      --logo-size: 1.9rem;
      grid-template:
        '. switches logo tools .' 72px
        'nav nav nav nav nav' auto / var(--edge) 1fr auto 1fr var(--edge);
      > div {
        display: contents;
      }
    }
  `,
};

/** A guess in pixels, since the server cannot measure text. A Chinese, Japanese or Korean letter is twice as wide. */
function widthOf(items: readonly MenuNode[]): number {
  const allHaveIcons = iconsOf(items) === 'all';
  return items.reduce((width, item) => {
    const marks = [item.items, allHaveIcons || hasOwnIcon(item)].filter(Boolean).length;
    return width + item.text.replace(/[\u2e80-\ud7ff]/g, '__').length * 7.6 + 22 + marks * 24;
  }, 0);
}

/** The inline header has one row from the width at which its entries fit beside the logo and the account. */
function oneRow(navWidth: number, hasBalance: boolean): ReturnType<typeof css> {
  return css`
    @media (min-width: ${Math.max(1024, Math.round(navWidth) + (hasBalance ? 820 : 650))}px) {
      --edge: var(--header-edge, 28px);
      grid-template: '. logo nav tools .' minmax(68px, auto) / var(--edge) auto minmax(0, 1fr) auto var(
          --edge
        );
      > nav {
        align-self: stretch;
        margin-inline: var(--after-logo, 20px) 20px;
        > ul {
          padding: 0;
        }
        > ul[data-arranged='false'] {
          flex-wrap: nowrap;
        }
        > ul[data-icons='ifRoom'] > li > * > .usual-icon {
          display: none;
        }
      }
    }
  `;
}

/** The width of the entries that fit in two rows on the narrowest desktop. */
const TWO_ROWS = 1700;

/** A menu that wraps further would cover too much of the page if the header stayed fixed. */
function scrollsAway(navWidth: number): ReturnType<typeof css> {
  return css`
    @media (min-width: 1024px) and (max-width: ${Math.round((navWidth / TWO_ROWS) * 1024)}px) {
      position: relative;
      inset-block-start: 0;
    }
  `;
}

const Bar = styled.header<{
  $variant: HeaderVariant;
  $navWidth: number;
  $minimal: boolean;
  $hasBalance: boolean;
}>`
  --edge: ${space.gutter};
  position: sticky;
  inset-block-start: ${space.toast};
  z-index: ${layer.bars};
  display: grid;
  grid-template:
    '. logo tools .' var(--top-row, 56px)
    'nav nav nav nav' auto / var(--edge) minmax(0, 1fr) auto var(--edge);
  align-items: center;
  background: ${color.surface};
  ${({ $variant }) => VARIANTS[$variant]}
  ${({ $variant, $navWidth, $minimal, $hasBalance }) => $variant === 'inline' && !$minimal && oneRow($navWidth, $hasBalance)}
  ${({ $navWidth }) => $navWidth > TWO_ROWS && scrollsAway($navWidth)}
  /* On a phone held sideways, a fixed header would leave little of the page. */
  @media (max-height: 480px) {
    position: relative;
    inset-block-start: 0;
  }
`;

const Home = styled(HomeLink)`
  grid-area: logo;
  justify-self: start;
`;

const Tools = styled.div`
  display: flex;
  grid-area: tools;
  align-items: center;
  justify-self: end;
  gap: 10px;
  margin-inline-start: 12px;
`;

/** A phone has room for the account only, and finds these in the menu. */
const Switches = styled.div<{ $onPhone: boolean }>`
  display: ${({ $onPhone }) => ($onPhone ? 'flex' : 'none')};
  grid-area: switches;
  gap: 2px;
  ${from.tablet} {
    display: flex;
  }
`;

const Account = styled.div`
  display: flex;
  grid-area: tools;
  align-items: center;
  justify-self: end;
`;

export function Header({ minimal = false }: { minimal?: boolean }): ReactNode {
  const { layout, look } = useSite();
  // A side navigation has the logo, so there is nothing to centre.
  const isPlain = minimal || (look.navigation === 'side' && layout.header === 'centred');
  const variant = isPlain ? 'inline' : layout.header;
  const tools = useMenu('tools');
  const { nodes } = useSiteMenu('top');
  const items = minimal ? [] : nodes;
  return (
    <Bar
      data-bar
      {...part('header')}
      {...scheme('header')}
      $variant={variant}
      $minimal={minimal}
      $navWidth={widthOf(items)}
      $hasBalance={useGates().isOpen(MEMBERS)}
    >
      <Home />
      <Tools>
        <Switches $onPhone={minimal}>
          {tools.map((item) => (
            <IconButton as={TargetLink} key={item.text} to={item.target} aria-label={item.text}>
              <EntryIcon entry={item} size={22} />
            </IconButton>
          ))}
          {!minimal && <ModeSwitch />}
        </Switches>
        <Account>
          <Slot name="header" />
        </Account>
      </Tools>
      <TopNav variant={variant} items={items} />
    </Bar>
  );
}
