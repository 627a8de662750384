import type { ReactNode } from 'react';
import { MemberCentre } from '@/client/runtime/member-centre';
import { useMemberApi } from '@/client/runtime/use-api';
import { OfferCards } from './offer-cards';

function Rewards(): ReactNode {
  return <OfferCards offers={useMemberApi('rewards', {})} />;
}

export function RewardsPage(): ReactNode {
  return (
    <MemberCentre>
      <Rewards />
    </MemberCentre>
  );
}
