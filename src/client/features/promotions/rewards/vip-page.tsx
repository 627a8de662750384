import type { ReactNode } from 'react';
import { MemberCentre } from '@/client/runtime/member-centre';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Card } from '@/client/ui/card';
import { BigFigure } from '@/client/ui/figures';
import { Muted } from '@/client/ui/layout';
import { OfferCards } from './offer-cards';
import { ProgressMeter } from './offer-parts';

function Levels(): ReactNode {
  const t = useAccountWording();
  const { reached, levels } = useMemberApi('vip', {});
  const next = levels[reached];
  // A member on a break is offered none, which is not the same as having reached the top.
  if (levels.length === 0) return <OfferCards offers={levels} />;
  return (
    <>
      <Card title={t('vip.yours')}>
        <BigFigure>{levels[reached - 1]?.title ?? t('vip.none')}</BigFigure>
        <Muted>{next ? t('vip.next', { 0: next.title }) : t('vip.top')}</Muted>
        {next?.progress && <ProgressMeter progress={next.progress} />}
      </Card>
      <OfferCards offers={levels} />
    </>
  );
}

export function VipPage(): ReactNode {
  return (
    <MemberCentre>
      <Levels />
    </MemberCentre>
  );
}
