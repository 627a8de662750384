import { Popover as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { floating } from './look';

const Sheet = styled(Radix.Content)`
  ${floating}
  padding: 14px;
`;

/** On a touch screen, a field that got the focus would bring up the keyboard over the rest. */
function spareKeyboard(event: Event): void {
  if (matchMedia('(pointer: fine)').matches) return;
  event.preventDefault();
  (event.target as HTMLElement).focus();
}

interface Props extends Pick<Radix.PopoverProps, 'open' | 'onOpenChange'> {
  label: string;
  trigger: ReactElement;
  width?: number;
  align?: 'start' | 'center' | 'end';
  children: ReactNode;
}

/** A small panel that opens from a button. Its content is drawn only while it is open. */
export function Popover({
  label,
  trigger,
  width = 320,
  align = 'start',
  children,
  ...state
}: Props): ReactNode {
  return (
    <Radix.Root {...state}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Sheet
          aria-label={label}
          align={align}
          onOpenAutoFocus={spareKeyboard}
          sideOffset={6}
          collisionPadding={8}
          style={{ inlineSize: width }}
        >
          {children}
        </Sheet>
      </Radix.Portal>
    </Radix.Root>
  );
}
