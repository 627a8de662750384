import type { ReactNode } from 'react';
import { css, styled } from 'styled-components';
import { Slot } from '@/client/runtime/hosts';
import { type MenuItem, useMenu } from '@/client/runtime/menus';
import { TargetLink } from '@/client/runtime/target-link';
import { useSite } from '@/client/runtime/use-api';
import { useCurrentRoute, useGates } from '@/client/runtime/use-gates';
import { IconButton } from '@/client/ui/button';
import { color, from, layer, space, TOUCH_TARGET } from '@/client/ui/tokens';
import { MEMBERS } from '@/shared/tenant/gate';
import { EntryIcon } from './entry-icon';
import { Logo } from './logo';
import { ModeSwitch } from './mode-switch';
import { type HeaderVariant, TopNav } from './top-nav';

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

/** The inline header has one row from the width at which its entries fit beside the logo and the account. */
function oneRow(items: readonly MenuItem[], hasBalance: boolean): ReturnType<typeof css> {
  const navWidth = items.reduce((width, item) => width + item.text.length * 7.6 + 22, 0);
  return css`
    @media (min-width: ${Math.max(1024, Math.round(navWidth) + (hasBalance ? 820 : 650))}px) {
      --edge: 28px;
      grid-template: '. logo nav tools .' 68px / var(--edge) auto minmax(0, 1fr) auto var(--edge);
      > nav {
        align-self: stretch;
        margin-inline: 20px;
        > ul {
          flex-wrap: nowrap;
          padding: 0;
        }
        > ul > li > :first-child svg {
          display: none;
        }
      }
    }
  `;
}

const Bar = styled.header<{ $variant: HeaderVariant; $items: readonly MenuItem[]; $hasBalance: boolean }>`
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
  ${({ $variant, $items, $hasBalance }) => $variant === 'inline' && oneRow($items, $hasBalance)}
  /* On a phone held sideways, a fixed header would leave little of the page. */
  @media (max-height: 480px) {
    position: relative;
    inset-block-start: 0;
  }
`;

const Home = styled(TargetLink)`
  display: flex;
  grid-area: logo;
  align-items: center;
  justify-self: start;
  max-inline-size: min(100%, 360px);
  min-block-size: ${TOUCH_TARGET};
`;

const Tools = styled.div`
  display: flex;
  grid-area: tools;
  align-items: center;
  justify-self: end;
  gap: 10px;
  margin-inline-start: 8px;
`;

/** A phone has room for the account only, and finds these in the menu. */
const Switches = styled.div`
  display: none;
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

export function Header(): ReactNode {
  const variant = useSite().layout.header;
  const tools = useMenu('tools');
  const isHome = useCurrentRoute()?.path === '/';
  return (
    <Bar data-bar $variant={variant} $items={useMenu('top')} $hasBalance={useGates().isOpen(MEMBERS)}>
      <Home to={{ link: '/' }} current={isHome}>
        <Logo />
      </Home>
      <Tools>
        <Switches>
          {tools.map((item) => (
            <IconButton as={TargetLink} key={item.text} to={item.target} aria-label={item.text}>
              <EntryIcon entry={item} size={22} />
            </IconButton>
          ))}
          <ModeSwitch />
        </Switches>
        <Account>
          <Slot name="header" />
        </Account>
      </Tools>
      <TopNav variant={variant} />
    </Bar>
  );
}
