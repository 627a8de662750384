import { type ReactNode, Suspense } from 'react';
import { useMoney } from '@/client/runtime/money';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useApi, useSite } from '@/client/runtime/use-api';
import { useCurrentRoute } from '@/client/runtime/use-gates';
import { Chip } from '@/client/ui/button';
import { Container, Stack } from '@/client/ui/layout';
import { PageBanner } from '@/client/ui/page-banner';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { SideMenu, WithSideMenu } from '@/client/ui/side-menu';
import { useCurrentInView } from '@/client/ui/use-current-in-view';
import { PointDetails, RedeemHistory } from './point-records';
import { Shelves } from './shelves';

const VIEWS = [
  { link: '/pointMall', title: 'mall.title', View: Shelves },
  { link: '/pointMall/history', title: 'mall.history', View: RedeemHistory },
  { link: '/pointMall/details', title: 'mall.details', View: PointDetails },
] as const;

export function MallPage(): ReactNode {
  const t = useAccountWording();
  const { hue, backdropSeed } = useSite().look;
  const path = useCurrentRoute()?.path;
  const menu = useCurrentInView(path);
  const earning = t('mall.earn', { 0: useMoney().text(useApi('mall', {}).validBetPerPoint) });
  const { View } = VIEWS.find(({ link }) => link === path) ?? VIEWS[0];
  return (
    <Container>
      <PageBanner
        title={t('mall.title')}
        subtitle={earning}
        scene={{ motif: 'gem', hue, seed: backdropSeed }}
      />
      <WithSideMenu>
        <SideMenu ref={menu} role="navigation" aria-label={t('mall.title')}>
          {VIEWS.map(({ link, title }) => (
            <Chip as={TargetLink} key={link} to={{ link }} current={link === path}>
              {t(title)}
            </Chip>
          ))}
        </SideMenu>
        <Stack>
          <Suspense fallback={<PageSkeleton rows={6} />}>
            <View />
          </Suspense>
        </Stack>
      </WithSideMenu>
    </Container>
  );
}
