import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Muted } from './layout';
import { color, faded, text } from './tokens';

const Panel = styled.div<{ $compact?: boolean }>`
  display: grid;
  justify-items: center;
  gap: 12px;
  max-inline-size: 540px;
  margin-inline: auto;
  padding: ${({ $compact }) => ($compact ? '36px 0 16px' : 'clamp(40px, 8vw, 96px) 20px')};
  text-align: center;
  h1 {
    font-size: ${text.title};
  }
  h2 {
    font-size: ${text.heading};
  }
`;

const Emblem = styled.div`
  margin-block-end: 28px;
  padding: 22px;
  border-radius: 50%;
  background: ${color.brand};
  color: ${color.onBrand};
  box-shadow:
    0 0 0 12px ${faded(color.brand, 16)},
    0 0 0 26px ${faded(color.brand, 7)};
`;

const Actions = styled.div`
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 10px;
  margin-block-start: 12px;
`;

interface Props {
  icon: LucideIcon;
  title: string;
  message: string;
  /** `h1` when the message is the whole page. */
  heading?: 'h1' | 'h2';
  /** For the inside of a card. */
  compact?: boolean;
  detail?: ReactNode;
  children?: ReactNode;
  /** Under the actions. */
  footer?: ReactNode;
}

/** An empty, missing, closed or failed state, with what to do next. */
export function MessagePanel({
  icon: Icon,
  title,
  message,
  heading: Heading = 'h2',
  compact,
  detail,
  children,
  footer,
}: Props): ReactNode {
  return (
    <Panel $compact={compact}>
      <Emblem>
        <Icon size={40} />
      </Emblem>
      <Heading>{title}</Heading>
      <Muted>{message}</Muted>
      {detail}
      {children && <Actions>{children}</Actions>}
      {footer}
    </Panel>
  );
}
