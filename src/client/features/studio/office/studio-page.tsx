import { useQuery } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import { type ReactNode, Suspense, useMemo, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { ErrorBoundary } from '@/client/runtime/error-boundary';
import { useMemberApi, useMemberQuery } from '@/client/runtime/use-api';
import { Button } from '@/client/ui/button';
import { MessagePanel } from '@/client/ui/message-panel';
import { ApiError } from '@/shared/api/api-error';
import type { ThemeFile } from '@/shared/tenant/schemas/theme';
import { resolveTheme } from '@/shared/theme/resolve-theme';
import { StudioFrame } from './frame/studio-frame';
import { StudioSkeleton } from './frame/studio-skeleton';
import { StudioTheme } from './frame/studio-theme';
import { isNarrow } from './frame/use-is-narrow';
import { ALL_SECTIONS } from './sections';
import { StudioContext, type StudioSession } from './state/studio-context';
import { useAddress } from './state/use-address';
import { useOpenDraft } from './state/use-open-draft';
import type { View } from './state/view-store';

const ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

type Opened = Pick<StudioSession, 'info' | 'draft' | 'openDraft'>;

/** The home page, as a visitor first sees it on a screen like the editor's. */
function usualView({ info, draft }: Omit<Opened, 'openDraft'>): View {
  const theme = resolveTheme(draft.getState().live['theme.json'] as ThemeFile | undefined);
  return {
    section: ALL_SECTIONS[0]?.id ?? '',
    page: '/',
    device: isNarrow() ? 'phone' : 'desktop',
    language: info.languages[0] ?? 'en',
    mode: theme.mode === 'dark' ? 'dark' : 'light',
    persona: 'guest',
  };
}

/** One element for every rendering, so that a new address draws only what reads the view. */
const FRAME = <StudioFrame />;

function OpenStudio({ info, draft, openDraft }: Opened): ReactNode {
  const [usual] = useState(() => usualView({ info, draft }));
  const view = useAddress(info, draft, usual);
  const session = useMemo(
    () => ({ info, draft, openDraft, view, sections: ALL_SECTIONS }),
    [info, draft, openDraft, view],
  );
  return <StudioContext value={session}>{FRAME}</StudioContext>;
}

function SiteStudio({ site, draftId }: { site?: string; draftId?: string }): ReactNode {
  const info = useMemberApi('studio', site ? { site } : {});
  const [draft, openDraft] = useOpenDraft(info, draftId);
  return draft ? <OpenStudio {...{ info, draft, openDraft }} /> : <StudioSkeleton />;
}

/** A link to a family's draft may be sent to someone who works for one of its brands only. */
function Reachable({ site, children }: { site?: string; children: ReactNode }): ReactNode {
  const { error, isPending } = useQuery(useMemberQuery('studio', site ? { site } : {}));
  if (isPending) return <StudioSkeleton />;
  if (!(error instanceof ApiError) || error.errorCode !== 'site_unknown') return children;
  return (
    <MessagePanel
      heading="h1"
      icon={Lock}
      title="Your account cannot open this"
      message="The link is to a family's site, or to another brand's. Only that family's or brand's own staff can review, approve or publish it."
    >
      <Button as="a" href={location.pathname}>
        Open this brand's Studio
      </Button>
    </MessagePanel>
  );
}

export function StudioPage(): ReactNode {
  const query = new URLSearchParams(useLocation().search);
  const site = query.get('site') ?? undefined;
  return (
    <Tooltip.Provider delayDuration={400}>
      <StudioTheme />
      <ErrorBoundary key={site}>
        <Suspense fallback={<StudioSkeleton />}>
          <Reachable site={site}>
            <SiteStudio site={site} draftId={ID.exec(query.get('draft') ?? '')?.[0]} />
          </Reachable>
        </Suspense>
      </ErrorBoundary>
    </Tooltip.Provider>
  );
}
