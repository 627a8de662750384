import type { ReactNode } from 'react';
import { MemberCentre } from '../../../runtime/member-centre';
import { useMemberApi } from '../../../runtime/use-api';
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
