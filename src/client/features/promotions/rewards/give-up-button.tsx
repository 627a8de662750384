import { type ReactNode, useState } from 'react';
import type { Bonus } from '../../../../shared/api/rewards';
import { FailureNote } from '../../../runtime/forms/account-form';
import { useAction } from '../../../runtime/forms/use-action';
import { useRuntime } from '../../../runtime/runtime';
import { refreshMember } from '../../../runtime/session';
import { useAccountWording } from '../../../runtime/use-account-wording';
import { BusyButton } from '../../../ui/busy-button';
import { Button, TextButton } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Stack } from '../../../ui/layout';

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
