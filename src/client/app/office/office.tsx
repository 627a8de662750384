import { LayoutDashboard, LifeBuoy, LogOut, SearchX } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useRef } from 'react';
import { matchPath, useLocation, useNavigate } from 'react-router-dom';
import { styled } from 'styled-components';
import { ErrorBoundary } from '@/client/runtime/error-boundary';
import { BrandSwitcher } from '@/client/runtime/office/brand-switcher';
import {
  type StaffSession,
  StaffSessionContext,
  type OfficeFeature,
  type OfficePage,
  useStaffSession,
} from '@/client/runtime/office/manifest';
import { signOutStaff } from '@/client/runtime/office/staff-token';
import { useRuntime, useSiteState } from '@/client/runtime/runtime';
import { SiteLink } from '@/client/runtime/site-link';
import { StaleNote } from '@/client/runtime/stale-note';
import { useMemberApi, useSite } from '@/client/runtime/use-api';
import { Badge, Chip, IconButton } from '@/client/ui/button';
import { Container, Stack } from '@/client/ui/layout';
import { MessagePanel } from '@/client/ui/message-panel';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { SideMenu, WithSideMenu } from '@/client/ui/side-menu';
import { color, from, text } from '@/client/ui/tokens';
import { useCurrentInView } from '@/client/ui/use-current-in-view';
import { HAND_OVER_PATH, OFFICE_PATH, OPERATIONS, STUDIO_PATH, type StaffRole } from '@/shared/office/roles';
import { Logo } from '../shell/logo';
import { ModeSwitch } from '../shell/mode-switch';
import { ToastHost } from '../shell/toast-host';
import { HandOverPage } from './hand-over-page';
import { partsOf } from './parts-of';
import { SetUpPage, SignInPage } from './sign-in-pages';
import { SupportCodePage } from './support-code-page';
import { useScrollRules } from './use-scroll-rules';

const FEATURES = Object.values(
  import.meta.glob<OfficeFeature>('../../features/*/office/manifest.ts', { eager: true, import: 'OFFICE' }),
);

const Frame = styled.div`
  --gutter: max(clamp(14px, 3vw, 32px), (100vw - 1400px) / 2);
  padding-block-end: 48px;
  main {
    outline: none;
  }
  main h1 {
    font-size: ${text.heading};
  }
`;

const Bar = styled(Container)`
  display: flex;
  align-items: center;
  gap: 4px 12px;
  min-block-size: 60px;
  margin-block-end: clamp(12px, 2vw, 24px);
  border-block-end: 1px solid ${color.line};
  background: ${color.surface};
  > p {
    margin-inline-end: auto;
    color: ${color.muted};
    font-size: ${text.small};
    font-weight: 600;
  }
  .roomy {
    display: none;
    font-size: ${text.small};
    ${from.tablet} {
      display: block;
    }
  }
`;

function Home(): ReactNode {
  return useStaffSession().homePanels.map(({ Panel, order }) => <Panel key={order} />);
}

const HOME: OfficePage = { path: '', title: 'Today', menu: { order: 0, icon: LayoutDashboard }, Page: Home };

const SUPPORT_CODES: OfficePage = {
  path: '/support',
  title: 'Support codes',
  menu: { order: 50, icon: LifeBuoy },
  Page: SupportCodePage,
};

export const OFFICE_PAGES = [HOME, SUPPORT_CODES, ...FEATURES.flatMap(({ pages = [] }) => pages)];

function staffSessionOf(staff: StaffSession['staff']): StaffSession {
  const may = (roles: readonly StaffRole[] = OPERATIONS): boolean => roles.includes(staff.role);
  const panels = <T extends { order: number; roles?: readonly StaffRole[] }>(all: T[]): T[] =>
    all.filter(({ roles }) => may(roles)).sort((a, b) => a.order - b.order);
  return {
    staff,
    may,
    partsOf,
    pages: OFFICE_PAGES.filter(({ roles, forFamily }) => may(roles) && (!forFamily || staff.family)).sort(
      (a, b) => (a.menu?.order ?? 0) - (b.menu?.order ?? 0),
    ),
    homePanels: panels(FEATURES.flatMap(({ homePanels = [] }) => homePanels)),
    memberPanels: panels(FEATURES.flatMap(({ memberPanels = [] }) => memberPanels)),
  };
}

function Header({ staff }: { staff?: StaffSession['staff'] }): ReactNode {
  const runtime = useRuntime();
  const { live } = useSite().settings;
  return (
    <Bar as="header">
      <Logo />
      <p>Back office</p>
      {!live && <Badge className="roomy">Play money</Badge>}
      {staff && (
        <span className="roomy">
          <b>{staff.username}</b> · {staff.role}
        </span>
      )}
      {staff && <BrandSwitcher />}
      <ModeSwitch />
      {staff && (
        <IconButton aria-label="Sign out" onClick={() => signOutStaff(runtime)}>
          <LogOut size={20} />
        </IconButton>
      )}
    </Bar>
  );
}

function Titled({ title, Page }: OfficePage): ReactNode {
  return (
    <ErrorBoundary key={useLocation().pathname}>
      <h1>{title}</h1>
      <StaleNote />
      <Suspense fallback={<PageSkeleton />}>
        <Page />
      </Suspense>
    </ErrorBoundary>
  );
}

/** Where an editor lands, who has no Today page. */
function ToStudio(): ReactNode {
  const navigate = useNavigate();
  useEffect(() => void navigate(STUDIO_PATH, { replace: true }), [navigate]);
  return <PageSkeleton />;
}

function SignedIn(): ReactNode {
  const session = staffSessionOf(useMemberApi('staffSelf', {}));
  const { pathname } = useLocation();
  const menuRow = useCurrentInView(pathname);
  const main = useRef<HTMLDivElement>(null);
  useScrollRules(main);
  const page = session.pages.find(({ path }) => matchPath(OFFICE_PATH + path, pathname));
  if (!page && matchPath(OFFICE_PATH, pathname)) return <ToStudio />;
  if (page?.fillsWindow)
    return (
      <StaffSessionContext value={session}>
        <page.Page />
      </StaffSessionContext>
    );
  const isWithin = (path: string): boolean =>
    matchPath({ path: OFFICE_PATH + path, end: path === '' }, pathname) !== null;
  const missing = (
    <MessagePanel
      heading="h1"
      icon={SearchX}
      title="No such page"
      message="It does not exist, or is not for your role."
    />
  );
  return (
    <StaffSessionContext value={session}>
      <Header staff={session.staff} />
      <Container>
        <WithSideMenu>
          <nav aria-label="Back office">
            <SideMenu ref={menuRow}>
              {session.pages.map(
                ({ path, title, menu }) =>
                  menu && (
                    <Chip
                      as={SiteLink}
                      key={path}
                      to={OFFICE_PATH + path}
                      aria-current={isWithin(path) ? 'page' : undefined}
                    >
                      <menu.icon size={18} />
                      {title}
                    </Chip>
                  ),
              )}
            </SideMenu>
          </nav>
          <Stack as="main" ref={main} tabIndex={-1}>
            {page ? <Titled {...page} /> : missing}
          </Stack>
        </WithSideMenu>
      </Container>
    </StaffSessionContext>
  );
}

/** These sign someone in, whoever is signed in already. */
const ENTRANCES: Record<string, () => ReactNode> = {
  [`${OFFICE_PATH}/setup`]: SetUpPage,
  [HAND_OVER_PATH]: HandOverPage,
};

export function Office(): ReactNode {
  const token = useSiteState((state) => state.token);
  const Entrance = ENTRANCES[useLocation().pathname];
  return (
    <Frame>
      <ToastHost />
      <ErrorBoundary key={token}>
        <Suspense fallback={<PageSkeleton />}>
          {token && !Entrance ? (
            <SignedIn />
          ) : (
            <>
              <Header />
              <main>{Entrance ? <Entrance /> : <SignInPage />}</main>
            </>
          )}
        </Suspense>
      </ErrorBoundary>
    </Frame>
  );
}
