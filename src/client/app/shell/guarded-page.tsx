import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import type { Route } from '@/client/runtime/manifest';
import { useSiteState } from '@/client/runtime/runtime';
import { SupportCode } from '@/client/runtime/support-code';
import { TargetLink } from '@/client/runtime/target-link';
import { useApi } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { Button } from '@/client/ui/button';
import { MessagePanel } from '@/client/ui/message-panel';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { useWording } from '@/client/ui/use-wording';
import { NotFoundPage } from './not-found-page';

function NotForTrials(): ReactNode {
  const t = useWording();
  const mayRegister = useGates().canReach({ modal: 'register' });
  return (
    <MessagePanel
      heading="h1"
      icon={LockKeyhole}
      title={t('centre.trialTitle')}
      message={t('in_need_true_account')}
      footer={<SupportCode />}
    >
      <Button as={TargetLink} to={{ modal: mayRegister ? 'register' : 'login' }}>
        {t(mayRegister ? 'account.register' : 'account.login')}
      </Button>
    </MessagePanel>
  );
}

/** The sign-in page is told where the guest was going. */
function RedirectToSignIn(): ReactNode {
  return <Navigate to="/login" state={useLocation()} replace />;
}

/** A route's page, or what this viewer gets in its place. */
export function GuardedPage({ route }: { route: Route | undefined }): ReactNode {
  // This remounts for each page and refetches a stale status, so a long-open tab gets a new revision.
  useApi('status', {});
  const isOpen = useGates().isOpen(route?.gate);
  // With this selector, an open page is not rendered again when the session becomes known.
  const mustWait = useSiteState((state) => !isOpen && !state.sessionKnown);
  // Until a forced change of password is made, the server refuses a member's calls.
  const isLocked = useSiteState((state) => Boolean(route?.gate?.audience && state.member?.forcedChange));
  const audience = useSiteState((state) => state.viewer.audience);
  if (!route) return <NotFoundPage />;
  if (isOpen) return isLocked ? <PageSkeleton /> : <route.Page />;
  if (mustWait) return <PageSkeleton />;
  if (audience === 'guest') return <RedirectToSignIn />;
  // A member who follows a campaign's link has not mistyped it.
  if (route.gate?.audience?.includes('guest')) return <Navigate to="/" replace />;
  return audience === 'trial' ? <NotForTrials /> : <NotFoundPage />;
}
