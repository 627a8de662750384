import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { type } from '@/client/features/studio/office/kit/look';
import { useDraft } from '@/client/features/studio/office/state/use-draft';
import { useStudio } from '@/client/features/studio/office/state/use-studio';
import { color, radius } from '@/client/ui/tokens';
import type { WrittenLink } from '@/shared/pages/written-link';
import { formatPlace, namePath } from '@/shared/site/describe-place';

const MAX_LISTED = 6;

const List = styled.ul`
  display: grid;
  gap: 4px;
  margin: 0;
  padding: 10px 12px;
  border-radius: ${radius.control};
  background: ${color.raised};
  font-size: ${type.label};
  list-style: none;
  overflow-wrap: anywhere;
`;

export const countLinks = ({ length }: readonly unknown[]): string =>
  length === 1 ? '1 link' : `${length} links`;

/** Where some links are, in plain words. */
export function LinkList({ links }: { links: readonly WrittenLink[] }): ReactNode {
  const [studio, files] = [useStudio(), useDraft((draft) => draft.files)];
  return (
    <List aria-label="Links to this page">
      {links.slice(0, MAX_LISTED).map(({ file, path }, index) => (
        <li key={index}>{formatPlace(namePath(studio, files, file, path))}</li>
      ))}
      {links.length > MAX_LISTED && <li>And {links.length - MAX_LISTED} more</li>}
    </List>
  );
}
