import { type ReactNode, Suspense, useRef } from 'react';
import { styled } from 'styled-components';
import { ErrorBoundary } from '@/client/runtime/error-boundary';
import { ModalHost, Slot } from '@/client/runtime/hosts';
import { lazyPart } from '@/client/runtime/lazy-part';
import { MenusProvider } from '@/client/runtime/menus';
import { useSite } from '@/client/runtime/use-api';
import { useHasMinimalChrome } from '@/client/runtime/use-chrome';
import { useCurrentRoute } from '@/client/runtime/use-gates';
import { Button } from '@/client/ui/button';
import { visuallyHidden } from '@/client/ui/layout';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { part } from '@/client/ui/part';
import { layer, screenHeight, space } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { Footer } from './footer';
import { GuardedPage } from './guarded-page';
import { Header } from './header';
import { LeaveWhenClosed } from './leave-when-closed';
import { PhoneNav } from './phone-nav';
import { PlayMoneyNotice } from './play-money-notice';
import { ScrollToAnchor, useScrollOnNavigation } from './scroll-rules';
import { SideBar } from './side-bar';
import { ToastHost } from './toast-host';

const SideNav = lazyPart('SideNav', () => import('./side-nav'));

const SkipLink = styled(Button)`
  position: fixed;
  inset-block-start: calc(8px + ${space.toast});
  inset-inline-start: 8px;
  z-index: ${layer.modal};
  &:not(:focus) {
    ${visuallyHidden}
  }
`;

const Main = styled.main`
  display: flow-root;
  min-block-size: ${screenHeight(70)};
  outline: none;
`;

export function Shell(): ReactNode {
  const t = useWording();
  const route = useCurrentRoute();
  const minimal = useHasMinimalChrome();
  const hasSideNav = useSite().look.navigation === 'side';
  const main = useRef<HTMLElement>(null);
  useScrollOnNavigation(route, main);
  return (
    <MenusProvider>
      <SkipLink as="a" href="#content">
        {t('nav.skip')}
      </SkipLink>
      <ToastHost />
      <PlayMoneyNotice />
      <Header minimal={minimal} />
      <Suspense>{hasSideNav && !minimal && <SideNav />}</Suspense>
      <Main {...part('main')} id="content" ref={main} tabIndex={-1}>
        <ErrorBoundary place={route?.path}>
          {/* Keyed, so that a new page shows its skeleton at once. An open dialog keeps what has been typed. */}
          <Suspense key={route?.path} fallback={<PageSkeleton />}>
            <LeaveWhenClosed route={route}>
              <GuardedPage route={route} />
            </LeaveWhenClosed>
            <ScrollToAnchor />
          </Suspense>
          <ModalHost />
        </ErrorBoundary>
      </Main>
      {!hasSideNav && !minimal && <SideBar />}
      <Footer minimal={minimal} />
      {!minimal && <PhoneNav />}
      <Slot name="overlay" />
    </MenusProvider>
  );
}
