import type { ReactNode } from 'react';
import { BusyButton } from '@/client/ui/busy-button';
import { Button } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { Stack } from '@/client/ui/layout';
import { useRuntime } from '../runtime';
import { refreshMember } from '../session';
import { useAccountWording } from '../use-account-wording';
import { FailureNote } from './account-form';
import { useAction } from './use-action';

interface Props {
  /** The title, and the label of the button that does it. */
  action: string;
  /** Names the person or item that is affected. */
  question: string;
  act: () => Promise<unknown>;
  onClose: () => void;
}

/** Confirms an action that cannot be undone, and then refetches the member's data. */
export function ConfirmDialog({ action, question, act, onClose }: Props): ReactNode {
  const t = useAccountWording();
  const runtime = useRuntime();
  const { run, busy, failure } = useAction(async () => {
    await act().finally(() => refreshMember(runtime));
    onClose();
  });
  return (
    <Dialog title={action} onClose={onClose}>
      <Stack $gap={14}>
        <p>{question}</p>
        <FailureNote failure={failure} />
        <BusyButton busy={busy} onClick={() => run()}>
          {action}
        </BusyButton>
        <Button $tone="quiet" onClick={onClose}>
          {t('deposit.keep')}
        </Button>
      </Stack>
    </Dialog>
  );
}
