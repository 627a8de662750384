import { type ReactNode, Suspense, useEffect, useEffectEvent } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { lazyPart } from '@/client/runtime/lazy-part';
import { loadChunk } from '@/client/runtime/load-chunk';
import { useRuntime, useSiteState } from '@/client/runtime/runtime';
import { session } from '@/client/runtime/storage';
import { useSite } from '@/client/runtime/use-api';
import { keepInvitationCodes } from './invitation-codes';
import { resumeSession } from './resume-session';

const MemberKeeper = lazyPart('MemberKeeper', () => import('./member-keeper'));

/** Draws nothing. It signs a returning member back in, and reopens a form that a reload has closed. */
export function SessionKeeper(): ReactNode {
  const runtime = useRuntime();
  const site = useSite();
  const { search, hash } = useLocation();
  const navigate = useNavigate();
  const member = useSiteState((state) => state.member);
  const mustBeAsked = useSiteState((state) => state.member?.forcedChange !== undefined && !state.modal);

  const arrive = useEffectEvent(() => {
    if (runtime.store.getState().sessionKnown) return;
    const query = new URLSearchParams(search);
    const handOffCode = query.get('token');
    if (handOffCode !== null) {
      query.delete('token');
      void navigate({ search: query.toString(), hash }, { replace: true });
    }
    void resumeSession(runtime, handOffCode).then(async () => {
      if (session.get('formDraft') ?? session.get('signInPrompt'))
        (await loadChunk(() => import('../codes/form-draft'))).reopenForm(runtime, site);
    });
  });
  useEffect(
    () => keepInvitationCodes(new URLSearchParams(search), site, runtime.api),
    [search, site, runtime],
  );
  useEffect(() => arrive(), []);
  useEffect(() => {
    if (mustBeAsked) runtime.store.getState().openModal({ modal: 'changePassword' });
  }, [mustBeAsked, runtime]);
  return (
    member && (
      <Suspense>
        <MemberKeeper member={member} />
      </Suspense>
    )
  );
}
