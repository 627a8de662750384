import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { ModalProps } from '@/client/runtime/manifest';
import { useMenu } from '@/client/runtime/menus';
import { TargetLink } from '@/client/runtime/target-link';
import { Dialog } from '@/client/ui/dialog';
import { color, radius, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { EntryIcon } from './entry-icon';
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
  }
  svg {
    color: ${color.brandText};
  }
  li > [aria-current] {
    box-shadow: inset 0 0 0 2px ${color.brandText};
  }
`;

const Rows = styled.ul`
  li > * {
    display: flex;
    align-items: center;
    gap: 14px;
    inline-size: 100%;
    min-block-size: 48px;
  }
  li + li {
    border-block-start: 1px solid ${color.line};
  }
  svg {
    color: ${color.muted};
  }
`;

export function MenuSheet({ onClose }: ModalProps<'menu'>): ReactNode {
  const t = useWording();
  const groups = [
    [Tiles, useMenu('top')],
    [Rows, [...useMenu('tools'), ...useMenu('sideBar')]],
  ] as const;
  return (
    <Dialog title={t('nav.menu')} onClose={onClose}>
      {groups.map(([List, items], group) => (
        <List key={group}>
          {items.map((item, index) => (
            <li key={index}>
              <TargetLink to={item.target} current={item.current}>
                <EntryIcon entry={item} size={22} />
                {item.text}
              </TargetLink>
            </li>
          ))}
          {List === Rows && (
            <li>
              <ModeSwitch labelled />
            </li>
          )}
        </List>
      ))}
    </Dialog>
  );
}
