import type { ReactNode } from 'react';
import { MemberCentre } from '@/client/runtime/member-centre';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Badge } from '@/client/ui/button';
import { Card } from '@/client/ui/card';
import { Figure, FigureLines } from '@/client/ui/figures';
import { Muted } from '@/client/ui/layout';
import { OfferCards } from './offer-cards';

function Missions(): ReactNode {
  return <OfferCards offers={useMemberApi('missions', {})} />;
}

function Leaders(): ReactNode {
  const t = useAccountWording();
  const leaders = useMemberApi('missionLeaders', {});
  return (
    <Card title={t('missions.leaders')} lead={t('missions.leadersAbout')}>
      {leaders.length === 0 && <Muted>{t('missions.noLeaders')}</Muted>}
      <FigureLines>
        {leaders.map(({ rank, account, missions, isYou }) => (
          <Figure
            key={rank}
            label={
              <>
                <b style={{ display: 'inline-block', minInlineSize: 32 }}>{rank}</b> <bdi>{account}</bdi>{' '}
                {isYou && <Badge>{t('missions.you')}</Badge>}
              </>
            }
          >
            {missions}
          </Figure>
        ))}
      </FigureLines>
    </Card>
  );
}

export function MissionsPage(): ReactNode {
  return (
    <MemberCentre>
      <Missions />
      <Leaders />
    </MemberCentre>
  );
}
