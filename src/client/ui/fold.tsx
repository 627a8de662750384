import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, text } from './tokens';

const Details = styled.details`
  border-block-start: 1px solid ${color.line};
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    padding-block: 12px;
    font-weight: 600;
    cursor: pointer;
    > span {
      min-inline-size: 0;
    }
  }
  summary small {
    display: block;
    color: ${color.muted};
    font-size: ${text.tiny};
    font-weight: 400;
  }
  &[open] {
    padding-block-end: 16px;
    summary > svg {
      transform: rotate(180deg);
    }
  }
`;

interface Props {
  title: ReactNode;
  note?: string;
  /** Of those that share one, only one is open at a time. */
  group?: string;
  open?: boolean;
  onOpen?: () => void;
  children: ReactNode;
}

/** A row of an accordion. */
export function Fold({ title, note, group, open, onOpen, children }: Props): ReactNode {
  return (
    <Details name={group} open={open} onToggle={({ currentTarget }) => currentTarget.open && onOpen?.()}>
      <summary>
        <span>
          {title}
          <small>{note}</small>
        </span>
        <ChevronDown size={18} />
      </summary>
      {children}
    </Details>
  );
}
