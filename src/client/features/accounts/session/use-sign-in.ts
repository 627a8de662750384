import { createPath, useLocation, useNavigate } from 'react-router-dom';
import { useRuntime } from '@/client/runtime/runtime';
import { startSession } from '@/client/runtime/session';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useSite } from '@/client/runtime/use-api';
import { useCurrentRoute } from '@/client/runtime/use-gates';
import type { ExtraCheck, MemberInfo, SignedIn } from '@/shared/features/accounts/endpoints/parts';
import { AGENT_HOME } from '@/shared/features/agents/kinds';
import { audienceOf } from '@/shared/member-types';
import { forgetPendingCodes } from '../codes/pending-codes';
import { extraCheckOf } from '../sign-in/extra-check-of';
import { forgetInvitationCodes } from './kept-invitation';

export interface SignIn {
  /** Starts the session, and goes to where the member was going, or else to their home page. */
  enter: (signedIn: SignedIn) => void;
  askForMore: (check: ExtraCheck) => void;
  /** Waits for a sign-in call, then starts the session or opens the extra check. */
  finishSignIn: (signingIn: Promise<SignedIn>) => Promise<void>;
  /** Where the visitor was going, if anywhere. */
  destination: () => string | undefined;
}

interface Options {
  /** In place of the open modal's. `home` is the member's home page. */
  returnTo?: string;
  /** Whether this sign-in sets a new password, which the member is then told. */
  setsPassword?: boolean;
}

export function useSignIn({ returnTo, setsPassword }: Options = {}): SignIn {
  const t = useAccountWording();
  const runtime = useRuntime();
  const navigate = useNavigate();
  const here = createPath(useLocation());
  const site = useSite();
  const route = useCurrentRoute();
  const { openModal, closeModal, showToast } = runtime.store.getState();

  const destination: SignIn['destination'] = () => {
    const isWorthStaying =
      route?.gate?.audience?.includes('guest') === false ||
      route?.path === '/seamless' ||
      (route?.path !== '/' && !route?.gate?.audience && site.pagesByAudience.includes(route?.path ?? ''));
    const wanted = returnTo ?? runtime.store.getState().modal?.returnTo;
    return wanted === 'here' || (!wanted && isWorthStaying) ? here : wanted;
  };
  /** Only a route of this site will do, and only one that is meant for this kind of account. */
  const isFor = (link: string, { type }: MemberInfo): boolean => {
    const target = runtime.assembly.findRoute(link, site);
    return target !== undefined && (target.gate?.audience?.includes(audienceOf(type)) ?? true);
  };
  const enter: SignIn['enter'] = ({ token, userInfo }) => {
    const link = destination();
    if (setsPassword) showToast(t('password.changed'));
    startSession(runtime, token, userInfo);
    forgetPendingCodes();
    // A trial user has yet to register.
    if (audienceOf(userInfo.type) !== 'trial') forgetInvitationCodes();
    closeModal();
    if (link === here) return;
    if (link && isFor(link, userInfo)) void navigate(link);
    else void navigate(userInfo.isAgent ? AGENT_HOME : '/', { replace: true });
  };
  const askForMore: SignIn['askForMore'] = (check) =>
    openModal({ modal: 'extraCheck', props: { ...check, setsPassword }, returnTo: destination() });
  const finishSignIn: SignIn['finishSignIn'] = (signingIn) =>
    signingIn.then(enter, (error: unknown) => {
      const check = extraCheckOf(error);
      if (!check) throw error;
      askForMore(check);
    });
  return { enter, askForMore, finishSignIn, destination };
}
