import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Offer } from '../../../../shared/api/rewards';
import { useAccountWording } from '../../../runtime/use-account-wording';
import { ArtCard, ArtCards } from '../../../ui/art-card';
import { Fold } from '../../../ui/fold';
import { MessagePanel } from '../../../ui/message-panel';
import { Terms } from './offer-parts';
import { OfferStanding } from './offer-standing';
import { RestrictionPanel } from '../../../runtime/protection/restriction-panel';
import { useMemberApi } from '../../../runtime/use-api';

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

function NoOffers(): ReactNode {
  const t = useAccountWording();
  const { restriction } = useMemberApi('protection', {});
  if (restriction) return <RestrictionPanel restriction={restriction} />;
  return <MessagePanel icon={Gift} title={t('rewards.noneTitle')} message={t('rewards.none')} />;
}

export function OfferCards({ offers }: { offers: readonly Offer[] }): ReactNode {
  if (offers.length === 0) return <NoOffers />;
  return (
    <ArtCards>
      {offers.map((offer) => (
        <OfferCard key={offer.id} offer={offer} />
      ))}
    </ArtCards>
  );
}
