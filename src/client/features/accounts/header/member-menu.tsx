import { ChevronDown } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { EntryCount } from '@/client/runtime/entry-count';
import { useMenu } from '@/client/runtime/menus';
import { TargetLink } from '@/client/runtime/target-link';
import { useSite } from '@/client/runtime/use-api';
import { Avatar } from '@/client/ui/avatar';
import { Badge, IconButton } from '@/client/ui/button';
import { oneLine, panel, visuallyHidden, VisuallyHidden } from '@/client/ui/layout';
import { color, layer, radius, shadow, text, TOUCH_TARGET } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import type { MemberInfo } from '@/shared/features/accounts/endpoints/parts';
import { audienceOf } from '@/shared/member-types';
import { MenuSheet } from './menu-sheet';

const Trigger = styled(IconButton)`
  position: relative;
  padding-inline: 6px;
  /* A phone needs the room for the balance. */
  @media (max-width: 639px) {
    bdi,
    > svg {
      ${visuallyHidden}
    }
  }
  bdi {
    ${oneLine}
    max-inline-size: min(160px, 26vw);
    font-size: ${text.small};
    font-weight: 600;
  }
`;

const List = styled(DropdownMenu.Content)`
  ${panel}
  z-index: ${layer.notice};
  min-inline-size: 220px;
  max-block-size: var(--radix-dropdown-menu-content-available-height);
  padding: 6px;
  overflow-y: auto;
  overscroll-behavior: contain;
  box-shadow: ${shadow.floating};
  > * {
    display: flex;
    align-items: center;
    gap: 12px;
    inline-size: 100%;
    min-block-size: ${TOUCH_TARGET};
    padding-inline: 12px;
    border-radius: min(${radius.control}, 14px);
    font-weight: 600;
    outline-offset: -2px;
    &[data-highlighted] {
      background: ${color.brandSoft};
    }
  }
  svg {
    color: ${color.brandText};
  }
`;

export function MemberMenu({ member }: { member: MemberInfo }): ReactNode {
  const t = useWording();
  const { direction } = useSite();
  const items = useMenu('account');
  const [isOpen, setOpen] = useState(false);
  return (
    <DropdownMenu.Root modal={false} dir={direction} open={isOpen} onOpenChange={setOpen}>
      <DropdownMenu.Trigger asChild>
        <Trigger>
          <VisuallyHidden>{t('account.menu')}</VisuallyHidden>
          <Avatar avatar={member.avatar} size={32} />
          {items.map(
            ({ counter, text: label }) => counter && <EntryCount key={label} counter={counter} dot />,
          )}
          {audienceOf(member.type) === 'trial' ? (
            <Badge>{t('account.trial')}</Badge>
          ) : (
            <bdi>{member.nickname ?? member.account}</bdi>
          )}
          <ChevronDown size={16} />
        </Trigger>
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <List align="end" sideOffset={6} collisionPadding={8}>
          <MenuSheet onClose={() => setOpen(false)} />
          {items.map(({ text: label, target, icon: Icon, counter }) => (
            <DropdownMenu.Item key={label} asChild>
              <TargetLink to={target}>
                {Icon && <Icon size={18} />}
                {label}
                {counter && <EntryCount counter={counter} />}
              </TargetLink>
            </DropdownMenu.Item>
          ))}
        </List>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
