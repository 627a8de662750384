import { Tooltip as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, layer, radius } from '@/client/ui/tokens';
import { type } from './look';

const Bubble = styled(Radix.Content)`
  z-index: ${layer.toast};
  max-inline-size: 260px;
  padding: 5px 9px;
  border-radius: ${radius.control};
  background: ${color.text};
  color: ${color.surface};
  font-size: ${type.caption};
  font-weight: 500;
  line-height: 1.35;
`;

interface Props {
  text: ReactNode;
  side?: 'top' | 'right' | 'bottom' | 'left';
  children: ReactElement;
}

export function Tooltip({ text, side = 'bottom', children }: Props): ReactNode {
  return (
    <Radix.Root disableHoverableContent>
      <Radix.Trigger
        asChild
        // A focus that a closing menu or dialog hands back would open it for a mouse too.
        onFocus={(event) => event.target.matches(':focus-visible') || event.preventDefault()}
      >
        {children}
      </Radix.Trigger>
      <Radix.Portal>
        <Bubble side={side} sideOffset={6} collisionPadding={8}>
          {text}
        </Bubble>
      </Radix.Portal>
    </Radix.Root>
  );
}
