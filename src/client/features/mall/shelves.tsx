import { useQuery } from '@tanstack/react-query';
import { ShoppingBag } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { useMoney } from '@/client/runtime/money';
import { useSiteState } from '@/client/runtime/runtime';
import { onTheWayTo } from '@/client/runtime/store';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useApi, useMemberQuery } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { ArtCard, ArtCards } from '@/client/ui/art-card';
import { Button } from '@/client/ui/button';
import { Card } from '@/client/ui/card';
import { BigFigure } from '@/client/ui/figures';
import { Row } from '@/client/ui/layout';
import { MessagePanel } from '@/client/ui/message-panel';
import { color, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import type { Output } from '@/shared/api/endpoints';
import type { MallItem } from '@/shared/features/mall/endpoints';
import { POINTS_GATE } from '@/shared/features/mall/gates';
import { ConvertDialog, RedeemDialog } from './spending-dialogs';

const STOCK_POLL_MS = 60_000;

function Balance({ points }: { points: number }): ReactNode {
  const [t, site] = [useAccountWording(), useWording()];
  const money = useMoney();
  const { convert: lot } = useApi('mall', {});
  const [converting, setConverting] = useState(false);
  const rate = lot && t('mall.rate', { count: lot.points, 0: money.text(lot.amount) });
  return (
    <Card title={t('mall.yours')} lead={rate}>
      <Row $justify="space-between" style={{ rowGap: 12 }}>
        <BigFigure>{site('points.count', { count: points })}</BigFigure>
        {lot && (
          <Button $tone="quiet" disabled={points < lot.points} onClick={() => setConverting(true)}>
            {t('mall.convert')}
          </Button>
        )}
      </Row>
      <Suspense>
        {lot && converting && <ConvertDialog lot={lot} held={points} onClose={() => setConverting(false)} />}
      </Suspense>
    </Card>
  );
}

/** `own` is absent for anyone but a member. */
function ItemCard({ item, own }: { item: MallItem; own?: Output<'points'> }): ReactNode {
  const [t, site] = [useAccountWording(), useWording()];
  const isGuest = useSiteState((state) => state.viewer.audience === 'guest');
  const [redeeming, setRedeeming] = useState(false);
  const { id, title, points, left, requirements } = item;
  const summary = [item.summary, ...requirements].map((line) => (
    <p key={line ?? ''} style={{ color: line === own?.unmet[id] ? color.danger : undefined }}>
      {line}
    </p>
  ));
  const badge = left !== undefined && (left > 0 ? t('mall.left', { 0: left }) : t('mall.soldOut'));
  return (
    <ArtCard id={id} title={title} summary={summary} picture={item} badge={badge}>
      <Row $justify="space-between">
        <b style={{ fontSize: text.lead }}>{site('points.count', { count: points })}</b>
        {isGuest ? (
          <Button as={TargetLink} to={onTheWayTo('here', { modal: 'login' })} $tone="quiet">
            {t('account.login')}
          </Button>
        ) : (
          <Button
            disabled={!own || left === 0 || own.points < points || id in own.unmet}
            onClick={() => setRedeeming(true)}
          >
            {t('mall.redeem')}
          </Button>
        )}
      </Row>
      <Suspense>{redeeming && <RedeemDialog item={item} onClose={() => setRedeeming(false)} />}</Suspense>
    </ArtCard>
  );
}

export function Shelves(): ReactNode {
  const t = useAccountWording();
  const rendered = useApi('mall', {});
  // The page's own copy comes from a cache, and the stock changes with what other members and staff do.
  const { data: { items } = rendered } = useQuery({
    ...useMemberQuery('mall', {}),
    refetchInterval: STOCK_POLL_MS,
    refetchOnWindowFocus: true,
  });
  const enabled = useGates().isOpen(POINTS_GATE);
  const { data: own } = useQuery({
    ...useMemberQuery('points', {}),
    enabled,
    throwOnError: (_error, { state }) => !state.data,
  });
  return (
    <>
      {own && <Balance points={own.points} />}
      {items.length === 0 && (
        <MessagePanel icon={ShoppingBag} title={t('mall.noneTitle')} message={t('mall.none')} />
      )}
      <ArtCards>
        {items.map((item) => (
          <ItemCard key={item.id} item={item} own={own} />
        ))}
      </ArtCards>
    </>
  );
}
