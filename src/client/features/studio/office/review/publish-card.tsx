import { BadgeCheck, Rocket } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { styled } from 'styled-components';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { CopyField } from '@/client/runtime/forms/copy-field';
import { useAction } from '@/client/runtime/forms/use-action';
import { useStaffSession } from '@/client/runtime/office/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import { Callout } from '@/client/ui/callout';
import { Muted, panel, Stack } from '@/client/ui/layout';
import { color } from '@/client/ui/tokens';
import { counted } from '@/shared/english-phrases';
import { ADMINS } from '@/shared/office/roles';
import { ToolButton } from '../kit/buttons';
import { type } from '../kit/look';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import { nextStep } from './next-step';
import { reviewPath } from './review-path';
import type { Publishing } from './use-publish';
import { useReviewProblems } from './use-review-problems';

const Card = styled(Stack)`
  ${panel}
  padding: 16px;

  &[data-action='fix'] {
    border-color: ${color.danger};
  }

  h3 {
    font-size: ${type.title};
  }
`;

interface Props {
  publishing: Publishing;
  changeCount: number;
  /** How many brands get at least one of the changes, once that is known. */
  brandCount?: number;
  confirmation: string;
  page: string;
  /** A change by someone else, which the reviewer must have seen before going on. */
  news?: string;
  onRead: () => void;
}

/** Where the draft stands, and the one thing that this person can do about it. */
export function PublishCard(props: Props): ReactNode {
  const { publishing, changeCount, brandCount, confirmation, page, news, onRead } = props;
  const { api } = useRuntime();
  const card = useRef<HTMLDivElement>(null);
  const { staff, may } = useStaffSession();
  const { site } = useStudio();
  const draft = useDraft((whole) => whole);
  const { id, version, refresh, requiresApproval } = draft;
  const { action, title, message } = nextStep(
    { ...draft, ...useReviewProblems() },
    { username: staff.username, isAdmin: may(ADMINS), requiresApproval, isFamily: site.isFamily },
  );
  const approval = useAction(() => api('approveDraft', { id, version }).finally(refresh));
  const { publish, isBusy, refusal } = publishing;
  const isHeld = isBusy || approval.busy || news !== undefined;
  const unlessHeld = (act: () => void) => () => !isHeld && act();
  const reach = site.isFamily && brandCount ? ` to ${counted(brandCount, 'brand')}` : '';

  return (
    <Card ref={card} tabIndex={-1} data-action={action} $gap={12}>
      <Stack $gap={2} role="status">
        <h3>{title}</h3>
        <Muted>{message}</Muted>
      </Stack>
      {brandCount === 0 && (
        <Callout tone="warning">No brand will look different, because each keeps its own instead.</Callout>
      )}
      {refusal && !news && <Callout tone="danger">Nothing was published. {refusal}</Callout>}
      {news && (
        <Callout tone="warning">
          <Stack $gap={8} style={{ justifyItems: 'start' }}>
            <p>
              {refusal && 'Nothing was published. '}
              {news} This page now shows the latest, so please look it over again.
            </p>
            <ToolButton
              onClick={() => {
                onRead();
                publishing.forget();
                card.current?.focus();
              }}
            >
              I have looked again
            </ToolButton>
          </Stack>
        </Callout>
      )}
      <FailureNote failure={approval.failure} />
      {action === 'share' && (
        <CopyField label="Link to this review" value={location.origin + reviewPath(draft)} />
      )}
      {(action === 'publish' || action === 'approve') && (
        <ToolButton
          $tone="primary"
          aria-disabled={isHeld}
          onClick={unlessHeld(() => publish({ id, version, confirmation, page }))}
        >
          <Rocket size={16} />{' '}
          {isBusy
            ? 'Publishing…'
            : `${action === 'approve' ? 'Approve and publish' : 'Publish'} ${counted(changeCount, 'change')}${reach}`}
        </ToolButton>
      )}
      {action === 'approve' && (
        <ToolButton aria-disabled={isHeld} onClick={unlessHeld(approval.run)}>
          <BadgeCheck size={16} /> Approve, and publish later
        </ToolButton>
      )}
    </Card>
  );
}
