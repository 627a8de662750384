import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { useAction } from '@/client/runtime/forms/use-action';
import { ReadFailure } from '@/client/runtime/records/read-failure';
import { useRuntime } from '@/client/runtime/runtime';
import { Callout } from '@/client/ui/callout';
import { Dialog } from '@/client/ui/dialog';
import { Muted, Row, Stack } from '@/client/ui/layout';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { color } from '@/client/ui/tokens';
import { counted, listed } from '@/shared/english-phrases';
import type { HistoryEntry } from '@/shared/features/studio/endpoints/history';
import { ToolButton } from '../kit/buttons';
import { ChangeList } from '../review/change-list';
import { useDescribeChanges } from '../review/use-changes';
import { useStudioSession } from '../state/studio-context';
import { useDraft } from '../state/use-draft';
import { useRevision } from './use-revision';

/** They stay in view under a long list. */
const Buttons = styled(Row)`
  position: sticky;
  inset-block-end: -22px;
  justify-content: flex-end;
  margin-block-end: -22px;
  padding-block: 12px 18px;
  background: ${color.surface};
`;

/** The one confirmation before a restore. It lists what will differ from the live site. */
export function RestoreDialog({ entry, onClose }: { entry: HistoryEntry; onClose: () => void }): ReactNode {
  const { api, store } = useRuntime();
  const queries = useQueryClient();
  const { info, draft, view, openDraft } = useStudioSession();
  const requiresApproval = useDraft((state) => state.requiresApproval);
  const { position, revision, when } = entry;
  const { data, error, refetch, isFetching } = useRevision(revision);
  const describe = useDescribeChanges();
  const changes = data && !isFetching ? describe(data.live, data.files) : undefined;

  const { run, busy, failure } = useAction(async () => {
    const result = await api('restoreRevision', { site: info.site.id, revision, version: data?.version })
      .catch((refusal: unknown) => {
        void refetch();
        throw refusal;
      })
      .finally(() => queries.invalidateQueries({ queryKey: ['siteHistory'] }));
    onClose();
    view.getState().setView({ section: result.draft ? 'review' : 'history', item: undefined });
    if (result.draft) return openDraft(result.draft);
    store.getState().showToast(`Version ${position} is live again.`);
    await draft.getState().refresh();
  });

  const brands = listed(info.brands.map(({ name }) => name));
  const outcome = requiresApproval
    ? `This makes a draft, which a second person must approve before it goes live on ${brands}.`
    : `It goes live on ${brands} at once. Today's site stays in the history, and open drafts keep their changes.`;
  return (
    <Dialog title={`Restore version ${position}?`} onClose={onClose}>
      <Stack $gap={14}>
        <Muted>
          This is the site of {when.dateStr}. {outcome}
          {info.site.isFamily && ' A brand that has its own value keeps it.'}
        </Muted>
        {data?.leavesFamily && (
          <Callout tone="warning">
            Some of this now comes from the brand's family. The brand will keep its own copy, and the family's
            later edits of it will not reach this brand. To take back a family's change, restore it in the
            family's history.
          </Callout>
        )}
        <FailureNote failure={failure} />
        {error ? <ReadFailure error={error} onRetry={refetch} /> : !changes && <PageSkeleton rows={3} />}
        {changes?.length === 0 && (
          <p>Its pages, content and look are the same as the live site's, so there is nothing to restore.</p>
        )}
        {changes?.length ? (
          <>
            <b>Compared with the live site, it makes {counted(changes.length, 'change')}:</b>
            <ChangeList changes={changes} />
          </>
        ) : null}

        <Buttons>
          <ToolButton onClick={onClose}>Cancel</ToolButton>
          {changes?.length ? (
            <ToolButton $tone="primary" aria-disabled={busy} onClick={() => !busy && run()}>
              {requiresApproval ? 'Make the draft' : 'Restore'}
            </ToolButton>
          ) : null}
        </Buttons>
      </Stack>
    </Dialog>
  );
}
