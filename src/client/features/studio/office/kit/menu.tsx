import { Check, Ellipsis, type LucideIcon } from 'lucide-react';
import { DropdownMenu as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, radius } from '@/client/ui/tokens';
import { IconAction } from './buttons';
import { CONTROL, floating, type } from './look';

const Sheet = styled(Radix.Content)`
  ${floating}
  min-inline-size: 190px;
  padding: 6px;
`;

const Item = styled(Radix.Item)`
  display: flex;
  align-items: center;
  gap: 10px;
  min-block-size: ${CONTROL};
  padding: 5px 10px;
  border-radius: ${radius.control};
  outline-offset: -2px;
  font-size: ${type.label};
  font-weight: 500;
  line-height: 1.35;
  cursor: pointer;
  > span {
    flex: 1;
    min-inline-size: 0;
  }
  small {
    display: block;
    color: ${color.muted};
    font-size: ${type.caption};
    font-weight: 400;
  }
  &[data-highlighted] {
    background: ${color.raised};
  }
  &:hover {
    outline: none;
  }
  &[data-danger='true'] {
    color: ${color.danger};
  }
  &[data-disabled] {
    opacity: 0.45;
    cursor: default;
  }
`;

const Divider = styled(Radix.Separator)`
  margin: 6px -6px;
  border-block-start: 1px solid ${color.line};
`;

export interface MenuItem {
  label: string;
  detail?: string;
  icon?: LucideIcon;
  onSelect: () => void;
  /** Makes it one of several choices. */
  checked?: boolean;
  danger?: boolean;
  disabled?: boolean;
  /** Draws a line above it. */
  divided?: boolean;
}

interface Props {
  /** Names the usual button with three dots. */
  label?: string;
  /** A button to use in its place. */
  trigger?: ReactElement;
  items: readonly (MenuItem | false | undefined)[];
  align?: 'start' | 'center' | 'end';
}

export function Menu({ label = 'More', trigger, items, align = 'end' }: Props): ReactNode {
  const shown = items.filter((item) => !!item);
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{trigger ?? <IconAction icon={Ellipsis} label={label} />}</Radix.Trigger>
      <Radix.Portal>
        <Sheet align={align} sideOffset={6} collisionPadding={8}>
          {shown.map(({ icon: Icon, checked, ...item }, index) => [
            item.divided && <Divider key="divider" />,
            <Item
              key={index}
              disabled={item.disabled}
              data-danger={item.danger}
              onSelect={item.onSelect}
              {...(checked !== undefined && { role: 'menuitemradio', 'aria-checked': checked })}
            >
              {Icon && <Icon size={16} />}
              <span>
                {item.label}
                {item.detail && <small>{item.detail}</small>}
              </span>
              {checked && <Check size={16} />}
            </Item>,
          ])}
        </Sheet>
      </Radix.Portal>
    </Radix.Root>
  );
}
