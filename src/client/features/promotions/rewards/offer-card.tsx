import type { ReactNode } from 'react';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { ArtCard } from '@/client/ui/art-card';
import { Fold } from '@/client/ui/fold';
import type { Offer } from '@/shared/features/promotions/endpoints/rewards';
import { Terms } from './offer-parts';
import { OfferStanding } from './offer-standing';

/** `alone` is for the page that the offer leads to, which has room for its terms. */
export function OfferCard({ offer, alone = false }: { offer: Offer; alone?: boolean }): ReactNode {
  const t = useAccountWording();
  const { id, title, summary, terms } = offer;
  return (
    <ArtCard id={id} title={title} summary={summary} picture={offer}>
      <OfferStanding offer={offer} leadsOn={!alone} />
      {terms.length > 0 && (
        <Fold title={t('claim.terms')} open={alone}>
          <Terms terms={terms} besides={summary} />
        </Fold>
      )}
    </ArtCard>
  );
}
