import { PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { SiteLink } from '@/client/runtime/site-link';
import { useMemberApi } from '@/client/runtime/use-api';
import { Button } from '@/client/ui/button';
import { Card } from '@/client/ui/card';
import { Item, ItemList, Status } from '@/client/ui/item-list';
import { draftName } from '../drafts/draft-name';
import { reviewPath } from './review-path';

/** On the back office's home page, while there are drafts with changes. */
export function DraftsPanel(): ReactNode {
  const drafts = useMemberApi('drafts', {}).filter(({ changedFiles }) => changedFiles.length > 0);
  if (drafts.length === 0) return null;
  return (
    <Card title="Drafts of the site" lead="Changes that visitors do not see yet.">
      <ItemList>
        {drafts.map((draft) => (
          <Item
            key={draft.id}
            icon={PenLine}
            title={<bdi>{draftName(draft)}</bdi>}
            status={draft.approvedBy && <Status $good>Approved by {draft.approvedBy}</Status>}
            action={
              <Button
                as={SiteLink}
                $tone="quiet"
                to={reviewPath(draft)}
                aria-label={`Review ${draftName(draft)}`}
              >
                Review
              </Button>
            }
          >
            Last changed by {draft.editors[0] ?? draft.author}, {draft.updated.dateStr}
          </Item>
        ))}
      </ItemList>
    </Card>
  );
}
