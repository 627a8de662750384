import { type ReactNode, useEffect, useRef } from 'react';
import { css, styled } from 'styled-components';
import type { MenuNode } from '@/client/runtime/arrange-menu';
import { useSite } from '@/client/runtime/use-api';
import { oneLine, sidewaysScroll } from '@/client/ui/layout';
import { part } from '@/client/ui/part';
import { color, font, from, radius, space, text, TOUCH_TARGET } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import type { SiteInfo } from '@/shared/api/site-info';
import { BarEntry } from './bar-entry';
import { hasOwnIcon } from './entry-icon';
import { HoverMenu } from './hover-menu';
import { useHoverMenu } from './use-hover-menu';

export type HeaderVariant = SiteInfo['layout']['header'];

const Entry = styled(BarEntry)`
  display: flex;
  align-items: center;
  gap: 7px;
  block-size: 100%;
  min-block-size: ${TOUCH_TARGET};
  padding-inline: 11px;
  font-size: ${text.small};
  font-weight: 600;
  white-space: nowrap;
  outline-offset: -3px;
  transition:
    color 0.15s,
    background 0.15s;
  > span {
    ${oneLine}
    max-inline-size: min(70vw, 24em);
  }
`;

const underlined = css`
  ${Entry} {
    color: ${color.muted};
    &:hover {
      color: ${color.text};
    }
    &[aria-current] {
      color: ${color.brandText};
      box-shadow: inset 0 -3px currentColor;
    }
  }
`;

const VARIANTS: Record<HeaderVariant, ReturnType<typeof css>> = {
  inline: css`
    ${underlined}
    /* With every category, the icons would push the last entry onto a line of its own. */
    ${from.desktop} {
      > ul[data-crowded='true'][data-icons='ifRoom'] ${Entry} .usual-icon {
        display: none;
      }
    }
  `,
  banded: css`
    background: ${color.brand};
    ${Entry} {
      --focus: currentColor;
      border-radius: ${radius.control};
      color: ${color.onBrand};
      font-weight: 800;
      &:hover {
        background: ${color.brandHover};
      }
      &[aria-current] {
        background: ${color.accent};
        color: ${color.onAccent};
      }
    }
    > ul {
      padding-block: 3px;
    }
    ${from.desktop} {
      ${Entry} {
        padding-inline: 14px;
        font-size: ${text.body};
      }
    }
  `,
  centred: css`
    border-block-start: 1px solid ${color.line};
    ${underlined}
    ${Entry} {
      font-weight: 400;
    }
    ${from.desktop} {
      > ul {
        justify-content: center;
        justify-content: safe center;
        padding-inline: max(0px, min(${space.gutter} - 8px, 50vw - 640px));
        > li {
          flex: 1 0 auto;
          flex: 1 0 min-content;
          max-inline-size: max-content;
        }
      }
      /* The outer columns are padding that long wording can take back, before the row outgrows the content. */
      ${Entry} {
        display: grid;
        grid-template-columns: minmax(0, 7px) auto minmax(0, 7px);
        gap: 0;
        padding-inline: 8px;
        &::before {
          content: '';
        }
        font-family: ${font.display};
        font-size: ${text.body};
        font-weight: ${font.headingWeight};
      }
      > ul[data-icons='ifRoom'] ${Entry} .usual-icon {
        display: none;
      }
      > ul[data-arranged='true'] {
        padding-inline: calc(${space.gutter} - 11px);
        ${Entry} {
          display: flex;
          gap: 7px;
          padding-inline: 15px;
          &::before {
            content: none;
          }
        }
      }
    }
  `,
};

const Nav = styled.nav<{ $variant: HeaderVariant }>`
  grid-area: nav;
  > ul {
    ${sidewaysScroll}
    display: flex;
    block-size: 100%;
    padding-inline: calc(${space.gutter} - 11px);
    ${from.desktop} {
      flex-wrap: wrap;
      &[data-arranged='true'] {
        overflow: visible;
      }
    }
    > li {
      display: grid;
    }
    &[data-icons='own'] ${Entry} .usual-icon {
      display: none;
    }
  }
  ${({ $variant }) => VARIANTS[$variant]}
`;

/** Built-in icons look odd beside entries that have none, and so does one of the brand's own without them. */
export function iconsOf(items: readonly MenuNode[]): 'own' | 'all' | 'ifRoom' {
  if (items.some(({ icon, image }) => !icon && !image)) return 'own';
  return items.some(hasOwnIcon) ? 'all' : 'ifRoom';
}

export function TopNav({ variant, items }: { variant: HeaderVariant; items: MenuNode[] }): ReactNode {
  const t = useWording();
  const isArranged = useSite().layout.menus?.top !== undefined;
  const { openIndex, itemProps } = useHoverMenu();
  const list = useRef<HTMLUListElement>(null);
  const currentIndex = items.findIndex((item) => item.current);
  useEffect(() => {
    const [track, entry] = [list.current, list.current?.children[currentIndex]];
    if (!track || !entry) return;
    const { x, width } = entry.getBoundingClientRect();
    track.scrollBy(x + width / 2 - innerWidth / 2, 0);
  }, [currentIndex]);

  if (items.length === 0) return null;
  return (
    <Nav {...part('top-nav')} $variant={variant} aria-label={t('nav.main')}>
      <ul ref={list} data-crowded={items.length >= 12} data-arranged={isArranged} data-icons={iconsOf(items)}>
        {items.map((item, index) => (
          <li key={index} {...(!item.items && itemProps(index))}>
            <Entry node={item} place="below" iconSize={18} />
            {index === openIndex && item.previews && <HoverMenu previews={item.previews} />}
          </li>
        ))}
      </ul>
    </Nav>
  );
}
