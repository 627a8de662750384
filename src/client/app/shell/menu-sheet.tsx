import { Fragment, type ReactNode } from 'react';
import { styled } from 'styled-components';
import {
  fitPhoneBar,
  groupOf,
  linksIn,
  type MenuLink,
  type MenuNode,
  sectionsOf,
} from '@/client/runtime/arrange-menu';
import type { ModalProps } from '@/client/runtime/manifest';
import { useMenu, useSiteMenu } from '@/client/runtime/menus';
import { useSite } from '@/client/runtime/use-api';
import { Dialog } from '@/client/ui/dialog';
import { color, radius, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { EntryLink } from './entry-link';
import { ModeSwitch } from './mode-switch';

const Tiles = styled.ul`
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 8px;
  margin-block-end: 12px;
  li > * {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 6px;
    inline-size: 100%;
    block-size: 100%;
    padding: 14px 4px 10px;
    border-radius: min(${radius.card}, 16px);
    background: ${color.raised};
    font-size: ${text.tiny};
    font-weight: 600;
    text-align: center;
    overflow-wrap: anywhere;
  }
  svg {
    color: ${color.brandText};
  }
  li > [aria-current] {
    box-shadow: inset 0 0 0 2px ${color.brandText};
  }
`;

const Rows = styled.ul`
  & + & {
    border-block-start: 1px solid ${color.line};
  }
  /* What follows a group is set apart from it. */
  h3 + ul + && {
    margin-block-start: 16px;
    border-block-start: 4px solid ${color.line};
  }
  li > * {
    display: flex;
    align-items: center;
    gap: 14px;
    inline-size: 100%;
    min-block-size: 48px;
    padding-block: 6px;
  }
  li + li {
    border-block-start: 1px solid ${color.line};
  }
  svg {
    color: ${color.muted};
  }
  li > [aria-current],
  li > [aria-current] svg {
    color: ${color.brandText};
    font-weight: 600;
  }
  span {
    min-inline-size: 0;
  }
`;

const Heading = styled.h3`
  margin-block: 18px 8px;
  color: ${color.muted};
  font-size: ${text.small};
  &:first-child {
    margin-block-start: 0;
  }
`;

/** A longer label does not fit a tile. */
const TILE_LABEL_LENGTH = 30;

const placeOf = ({ target, id, text: label }: MenuLink): string =>
  'link' in target ? target.link : `${id} ${label}`;

/** The nodes, without the links that lead where one of `shown` does. */
function without(shown: readonly MenuNode[], nodes: readonly MenuNode[]): MenuNode[] {
  const places = new Set(linksIn(shown).map(placeOf));
  const isNew = (link: MenuLink): boolean => !places.has(placeOf(link));
  return nodes.flatMap<MenuNode>((node) =>
    node.items ? groupOf(node, node.items.filter(isNew)) : [node].filter(isNew),
  );
}

const isGroup = ({ items }: MenuNode): boolean => items !== undefined;
const isLoose = (node: MenuNode): boolean => !isGroup(node);

function Sections({ nodes, tiled }: { nodes: MenuNode[]; tiled?: boolean }): ReactNode {
  return sectionsOf(nodes).map(({ text: heading, items }, section) => {
    const List = tiled && items.every((item) => item.text.length <= TILE_LABEL_LENGTH) ? Tiles : Rows;
    return (
      <Fragment key={section}>
        {heading && <Heading>{heading}</Heading>}
        <List>
          {items.map((item, index) => (
            <li key={index}>
              <EntryLink entry={item} iconSize={22} alwaysIcon />
            </li>
          ))}
        </List>
      </Fragment>
    );
  });
}

export function MenuSheet({ onClose }: ModalProps<'menu'>): ReactNode {
  const t = useWording();
  const { look } = useSite();
  const phone = useSiteMenu('phone');
  const { leftOver } = fitPhoneBar(phone.nodes, phone.usual);
  const top = [...leftOver, ...without(leftOver, useSiteMenu('top').nodes)];
  const side = without(top, useSiteMenu('side').nodes);
  const tools = without([...top, ...side], useMenu('tools'));
  return (
    <Dialog title={t('nav.menu')} onClose={onClose}>
      {/* The links that are in no group come first, where no heading seems to be theirs. */}
      <Sections nodes={top.filter(isLoose)} tiled />
      <Sections nodes={side.filter(isLoose)} />
      <Sections nodes={top.filter(isGroup)} tiled />
      <Sections nodes={side.filter(isGroup)} />
      <Sections nodes={tools} />
      {!look.lockMode && (
        <Rows>
          <li>
            <ModeSwitch labelled />
          </li>
        </Rows>
      )}
    </Dialog>
  );
}
