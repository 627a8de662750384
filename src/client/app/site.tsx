import { type ReactNode, Suspense, useEffect } from 'react';
import { ErrorBoundary } from '@/client/runtime/error-boundary';
import { lazyPart } from '@/client/runtime/lazy-part';
import { useApi } from '@/client/runtime/use-api';
import { useCurrentRoute } from '@/client/runtime/use-gates';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { closureOf } from '@/shared/tenant/system-status';
import { DocumentTitle } from './document-title';
import { Shell } from './shell/shell';

const ClosedScreen = lazyPart('ClosedScreen', () => import('./closed-screen'));

/** Marks the document once its controls work, for browser tests and monitoring to wait on. */
function Ready(): null {
  useEffect(() => document.documentElement.setAttribute('data-ready', ''), []);
  return null;
}

function OpenSite(): ReactNode {
  const route = useCurrentRoute();
  if (!route?.framed) return <Shell />;
  return (
    <main>
      <Suspense fallback={<PageSkeleton />}>
        <route.Page />
      </Suspense>
    </main>
  );
}

/** The whole site, or the screen that replaces it while it is closed to this visitor. */
export function Site(): ReactNode {
  const closure = closureOf(useApi('status', {}).status);
  return (
    <ErrorBoundary key={closure}>
      <DocumentTitle closure={closure} />
      <Suspense>
        {closure ? <ClosedScreen closure={closure} /> : <OpenSite />}
        <Ready />
      </Suspense>
    </ErrorBoundary>
  );
}
