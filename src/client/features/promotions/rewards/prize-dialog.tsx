import type { ReactNode } from 'react';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { ArtHeader } from '@/client/ui/art-header';
import { Button } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { BigFigure } from '@/client/ui/figures';
import { Stack } from '@/client/ui/layout';
import { radius, text } from '@/client/ui/tokens';
import type { Offer } from '@/shared/features/promotions/endpoints/rewards';

/** What an envelope held or a ticket drew. The server has already decided, so nothing pretends to spin. */
export function PrizeDialog({
  offer,
  prize,
  onClose,
}: {
  offer: Offer;
  prize?: string;
  onClose: () => void;
}): ReactNode {
  const t = useAccountWording();
  return (
    <Dialog title={offer.title} onClose={onClose}>
      <Stack style={{ '--art-radius': radius.card, textAlign: 'center' }}>
        <ArtHeader picture={offer} />
        <BigFigure style={{ fontSize: text.heading }}>
          {prize ? t('claim.received', { 0: prize }) : t('claim.nothing')}
        </BigFigure>
        <Button onClick={onClose}>{t('in_increase_submit')}</Button>
      </Stack>
    </Dialog>
  );
}
