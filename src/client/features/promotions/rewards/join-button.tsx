import { type ReactNode, useState } from 'react';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { useAction } from '@/client/runtime/forms/use-action';
import { useRuntime } from '@/client/runtime/runtime';
import { refreshMember } from '@/client/runtime/session';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { BusyButton } from '@/client/ui/busy-button';
import { Button } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { Stack } from '@/client/ui/layout';
import type { Offer } from '@/shared/features/promotions/endpoints/rewards';
import { Terms } from './offer-parts';

/** Nobody joins without having been shown what it commits them to. */
export function JoinButton({ offer, termsShown }: { offer: Offer; termsShown: boolean }): ReactNode {
  const t = useAccountWording();
  const runtime = useRuntime();
  const [isReading, setReading] = useState(false);
  const { id, version, title, summary, terms } = offer;
  const join = useAction(() =>
    runtime.api('joinOffer', { id, version }).finally(() => refreshMember(runtime)),
  );
  const confirm = (
    <>
      <FailureNote failure={join.failure} />
      <BusyButton busy={join.busy} onClick={() => join.run()}>
        {t('claim.join')}
      </BusyButton>
    </>
  );
  if (termsShown) return confirm;
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setReading(true)}>
        {t('claim.join')}
      </Button>
      {isReading && (
        <Dialog title={title} onClose={() => setReading(false)}>
          <Stack $gap={14}>
            <p dir="auto">{summary}</p>
            <Terms terms={terms} besides={summary} />
            {confirm}
          </Stack>
        </Dialog>
      )}
    </>
  );
}
