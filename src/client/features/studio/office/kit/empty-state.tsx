import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, radius } from '@/client/ui/tokens';
import { type } from './look';

const Box = styled.div`
  display: grid;
  justify-items: center;
  gap: 6px;
  max-inline-size: 340px;
  margin-inline: auto;
  padding: 32px 16px;
  text-align: center;
  > svg {
    box-sizing: content-box;
    margin-block-end: 6px;
    padding: 12px;
    border-radius: ${radius.card};
    background: ${color.brandSoft};
    color: ${color.brandText};
  }
  > b {
    font-weight: 600;
  }
  > p {
    margin-block-end: 8px;
    color: ${color.muted};
    font-size: ${type.label};
  }
`;

interface Props {
  icon: LucideIcon;
  title: string;
  message: ReactNode;
  /** What to do next. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, message, children }: Props): ReactNode {
  return (
    <Box>
      <Icon size={22} />
      <b>{title}</b>
      <p>{message}</p>
      {children}
    </Box>
  );
}
