import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { styled } from 'styled-components';
import { Chip, IconButton } from './button';
import { color, text } from './tokens';
import { useWording } from './use-wording';

const Row = styled.div`
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 16px;
  font-size: ${text.small};
  ${IconButton} {
    background: ${color.raised};
  }
`;

interface Props {
  page: number;
  pages: number;
  /** How many pages to show as buttons. Without any, it says which page this is. */
  numbers?: number;
  /** With `replace` if the page does not exist, so that it does not stay in the history either. */
  onTurn: (page: number, options?: { replace: boolean }) => void;
}

export function Pager({ page, pages, numbers = 0, onTurn }: Props): ReactNode {
  const t = useWording();
  const last = Math.max(pages, 1);
  // A page past the end would pass for an empty list.
  const turnToLast = useEffectEvent(() => onTurn(last, { replace: true }));
  useEffect(() => void (page > last && turnToLast()), [page, last]);
  if (pages < 2) return null;
  const first = Math.max(1, Math.min(page, pages - numbers + 1));
  const shown = Array.from({ length: Math.min(numbers, pages) }, (_, place) => first + place);
  return (
    <Row>
      <IconButton aria-label={t('common.previous')} disabled={page <= 1} onClick={() => onTurn(page - 1)}>
        <ChevronLeft size={20} className="mirrored" />
      </IconButton>
      {numbers === 0 && t('common.pageOf', { 0: page, 1: pages })}
      {shown.map((each) => (
        <Chip
          key={each}
          aria-label={t('common.page', { 0: each })}
          aria-pressed={each === page}
          onClick={() => onTurn(each)}
        >
          {each}
        </Chip>
      ))}
      <IconButton aria-label={t('common.next')} disabled={page >= pages} onClick={() => onTurn(page + 1)}>
        <ChevronRight size={20} className="mirrored" />
      </IconButton>
    </Row>
  );
}
