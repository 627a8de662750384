import { useQuery } from '@tanstack/react-query';
import { FilePen, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMemberQuery } from '@/client/runtime/use-api';
import type { DraftSummary } from '@/shared/features/studio/endpoints/drafts';
import { IconAction } from '../kit/buttons';
import { ListRow, RowList } from '../kit/list-row';
import { Hint } from '../kit/panel';
import { isBlank } from '../state/open-draft';
import { useDraft } from '../state/use-draft';
import { draftName } from './draft-name';

function detailOf({ changedFiles, editors, author, approvedBy, updated }: DraftSummary): string {
  if (changedFiles.length === 0) return `${author} · No changes yet`;
  return [editors[0] ?? author, updated.dateStr, approvedBy && 'Approved'].filter(Boolean).join(' · ');
}

interface Props {
  onOpen: (id: string) => void;
  /** The draft that is already open was chosen. */
  onStay: () => void;
  onDiscard: (draft: DraftSummary) => void;
}

export function DraftList({ onOpen, onStay, onDiscard }: Props): ReactNode {
  const current = useDraft((draft) => draft);
  const { data, error } = useQuery({ ...useMemberQuery('drafts', { site: current.site }), gcTime: 0 });
  const others = data?.filter((draft) => draft.id !== current.id && !isBlank(draft)) ?? [];
  return (
    <>
      <RowList>
        {[current, ...others].map((draft) => (
          <ListRow
            key={draft.id}
            icon={FilePen}
            title={<bdi>{draftName(draft)}</bdi>}
            detail={detailOf(draft)}
            selected={draft === current}
            onClick={draft === current ? onStay : () => onOpen(draft.id)}
            after={
              !isBlank(draft) && (
                <IconAction
                  icon={Trash2}
                  label={`Discard ${draftName(draft)}`}
                  onClick={() => onDiscard(draft)}
                />
              )
            }
          />
        ))}
      </RowList>
      {!data && <Hint role="status">{error ? error.message : 'Looking for other drafts…'}</Hint>}
    </>
  );
}
