import type { ReactNode } from 'react';
import type { Offer } from '../../../../shared/api/rewards';
import { useAccountWording } from '../../../runtime/use-account-wording';
import { ArtHeader } from '../../../ui/art-header';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { BigFigure } from '../../../ui/figures';
import { Stack } from '../../../ui/layout';
import { radius, text } from '../../../ui/tokens';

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
