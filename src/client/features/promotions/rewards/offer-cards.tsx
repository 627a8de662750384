import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { Guard } from '@/client/runtime/guard';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { ArtCards } from '@/client/ui/art-card';
import { MessagePanel } from '@/client/ui/message-panel';
import type { Offer } from '@/shared/features/promotions/endpoints/rewards';
import { OfferCard } from './offer-card';

function NoOffers(): ReactNode {
  const t = useAccountWording();
  return (
    <Guard name="unlessRestricted">
      <MessagePanel icon={Gift} title={t('rewards.noneTitle')} message={t('rewards.none')} />
    </Guard>
  );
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
