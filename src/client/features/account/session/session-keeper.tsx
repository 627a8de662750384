import { useEffect, useEffectEvent } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { loadChunk } from '../../../runtime/load-chunk';
import { useRuntime, useSiteState } from '../../../runtime/runtime';
import { session } from '../../../runtime/storage';
import { useSite } from '../../../runtime/use-api';
import { keepInvitationCodes } from './invitation-codes';
import { resumeSession } from './resume-session';
import { watchSession } from './watch-session';
import { welcome } from './welcome';

/** Draws nothing. It signs a returning member back in, and keeps the page true to the server's idea of them. */
export function SessionKeeper(): null {
  const runtime = useRuntime();
  const site = useSite();
  const { search, hash } = useLocation();
  const navigate = useNavigate();
  const member = useSiteState((state) => state.member);
  const isSignedIn = member !== undefined;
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
      if (session.get('formDraft'))
        (await loadChunk(() => import('../codes/form-draft'))).reopenForm(runtime, site);
    });
  });
  useEffect(
    () => keepInvitationCodes(new URLSearchParams(search), site, runtime.api),
    [search, site, runtime],
  );
  useEffect(() => arrive(), []);
  useEffect(() => (isSignedIn ? watchSession(runtime) : undefined), [isSignedIn, runtime]);
  useEffect(() => member && welcome(runtime, member, site.name), [member, runtime, site.name]);
  useEffect(() => {
    if (mustBeAsked) runtime.store.getState().openModal({ modal: 'changePassword' });
  }, [mustBeAsked, runtime]);
  return null;
}
