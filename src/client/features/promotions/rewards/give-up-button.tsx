import { type ReactNode, useState } from 'react';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { useAction } from '@/client/runtime/forms/use-action';
import { useRuntime } from '@/client/runtime/runtime';
import { refreshMember } from '@/client/runtime/session';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { BusyButton } from '@/client/ui/busy-button';
import { Button, TextButton } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { Stack } from '@/client/ui/layout';
import type { Bonus } from '@/shared/features/promotions/endpoints/rewards';

/** It asks first, unless nothing would be lost. */
export function GiveUpButton({ id, title, state }: Pick<Bonus, 'id' | 'title' | 'state'>): ReactNode {
  const t = useAccountWording();
  const runtime = useRuntime();
  const [asking, setAsking] = useState(false);
  // Two calls, since the bonus may have started after this page was drawn.
  const end = useAction((call: 'leaveOffer' | 'giveUpBonus') =>
    runtime
      .api(call, { id })
      .then(() => setAsking(false))
      .finally(() => refreshMember(runtime)),
  );
  const isFree = state === 'joined';
  return (
    <div>
      <TextButton
        style={{ marginBlock: -8 }}
        onClick={() => (isFree ? end.run('leaveOffer') : setAsking(true))}
      >
        {t(isFree ? 'claim.leave' : 'claim.giveUp')}
      </TextButton>
      {!asking && <FailureNote failure={end.failure} />}
      {asking && (
        <Dialog title={title} onClose={() => setAsking(false)}>
          <Stack $gap={12}>
            <p>{t('claim.giveUpText')}</p>
            <FailureNote failure={end.failure} />
            <BusyButton busy={end.busy} onClick={() => end.run('giveUpBonus')}>
              {t('claim.giveUp')}
            </BusyButton>
            <Button $tone="quiet" onClick={() => setAsking(false)}>
              {t('claim.keep')}
            </Button>
          </Stack>
        </Dialog>
      )}
    </div>
  );
}
