import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Button } from './button';
import { color, radius, text } from './tokens';

export const ItemList = styled.ul`
  > li {
    display: flex;
    align-items: center;
    gap: clamp(10px, 1.5vw, 16px);
    padding-block: 14px;
    border-block-start: 1px solid ${color.line};
    &:last-child {
      padding-block-end: 0;
    }
    > svg {
      box-sizing: content-box;
      align-self: flex-start;
      padding: clamp(8px, 1vw, 12px);
      border-radius: min(${radius.card}, 14px);
      background: ${color.brandSoft};
      color: ${color.brandText};
    }
    > ${Button} {
      max-inline-size: 36%;
      padding-inline: clamp(12px, 1.5vw, 22px);
      font-size: ${text.small};
    }
    /* Beside a button, a phone leaves the text two or three words a line. */
    @media (max-width: 479px) {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      > :nth-child(n + 3) {
        grid-column: 2;
        justify-self: start;
        max-inline-size: 100%;
      }
      > ${Button} {
        padding-inline: 20px;
      }
    }
  }
`;

const Words = styled.div`
  flex: 1;
  min-inline-size: 0;
  color: ${color.muted};
  font-size: ${text.small};
  > div:first-child {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 10px;
  }
  strong {
    min-inline-size: 0;
    color: ${color.text};
    font-size: ${text.body};
  }
`;

interface Props {
  icon: LucideIcon;
  title: ReactNode;
  status?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

export function Item({ icon: Icon, title, status, action, children }: Props): ReactNode {
  return (
    <li>
      <Icon size={20} />
      <Words>
        <div>
          <strong>{title}</strong>
          {status}
        </div>
        {children}
      </Words>
      {action}
    </li>
  );
}

export const Status = styled.span<{ $good?: boolean }>`
  font-size: ${text.tiny};
  font-weight: 700;
  color: ${({ $good }) => ($good ? color.success : color.muted)};
  &::before {
    content: '';
    display: inline-block;
    margin-inline-end: 6px;
    padding: 3px;
    border: 1px solid;
    border-radius: 50%;
    background: ${({ $good }) => ($good ? 'currentColor' : 'none')};
  }
`;
