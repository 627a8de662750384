import { type ReactNode, Suspense, useRef } from 'react';
import { styled } from 'styled-components';
import { ErrorBoundary } from '../../runtime/error-boundary';
import { ModalHost, Slot } from '../../runtime/hosts';
import { MenusProvider } from '../../runtime/menus';
import { useCurrentRoute } from '../../runtime/use-gates';
import { Button } from '../../ui/button';
import { visuallyHidden } from '../../ui/layout';
import { PageSkeleton } from '../../ui/page-skeleton';
import { layer, screenHeight, space } from '../../ui/tokens';
import { useWording } from '../../ui/use-wording';
import { Footer } from './footer';
import { GuardedPage } from './guarded-page';
import { Header } from './header';
import { LeaveWhenClosed } from './leave-when-closed';
import { PhoneNav } from './phone-nav';
import { PlayMoneyNotice } from './play-money-notice';
import { ScrollToAnchor, useArrival } from './scroll-rules';
import { SideBar } from './side-bar';
import { ToastHost } from './toast-host';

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
  const main = useRef<HTMLElement>(null);
  useArrival(route, main);
  return (
    <MenusProvider>
      <SkipLink as="a" href="#content">
        {t('nav.skip')}
      </SkipLink>
      <ToastHost />
      <PlayMoneyNotice />
      <Header />
      <Main id="content" ref={main} tabIndex={-1}>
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
      <SideBar />
      <Footer />
      <PhoneNav />
      <Slot name="overlay" />
    </MenusProvider>
  );
}
