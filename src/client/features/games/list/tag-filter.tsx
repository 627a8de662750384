import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePageQuery } from '@/client/runtime/use-page-query';
import { Chip } from '@/client/ui/button';
import { Row } from '@/client/ui/layout';

/** The longest that the game list takes. */
const MAX_LENGTH = 1000;

/** The tag in the page's address. */
export function useTag(): string | undefined {
  return usePageQuery()[0].get('tag')?.trim().slice(0, MAX_LENGTH) || undefined;
}

/** Shows that a list is narrowed to a tag, and widens it again. */
export function TagFilter(): ReactNode {
  const [, setQuery] = usePageQuery();
  const tag = useTag();
  return (
    tag && (
      <Row>
        <Chip aria-pressed onClick={() => setQuery({ tag: undefined })}>
          <bdi>{tag.slice(0, 30)}</bdi>
          <X size={16} />
        </Chip>
      </Row>
    )
  );
}
