import { ShieldX } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { refusalValue } from '@/client/runtime/forms/failure';
import { useRuntime, useSiteState } from '@/client/runtime/runtime';
import { session } from '@/client/runtime/storage';
import { onTheWayTo } from '@/client/runtime/store';
import { SupportCode } from '@/client/runtime/support-code';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useAddressCode } from '@/client/runtime/use-address-code';
import { Button } from '@/client/ui/button';
import { MessagePanel } from '@/client/ui/message-panel';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { ApiError } from '@/shared/api/api-error';
import { useSignIn } from '../session/use-sign-in';
import { extraCheckOf } from './extra-check-of';

/** Where Google and Facebook send the visitor back to. One who backed out comes with no code. */
export function SocialReturnPage(): ReactNode {
  const t = useAccountWording();
  const { api, store } = useRuntime();
  const query = new URLSearchParams(useAddressCode().search);
  const navigate = useNavigate();
  const returnTo = session.get('returnTo') || undefined;
  const { finishSignIn } = useSignIn({ returnTo });
  const sessionKnown = useSiteState((state) => state.sessionKnown);
  const [failure, setFailure] = useState<string>();

  const finish = useEffectEvent(async (): Promise<void> => {
    const [state, code] = [query.get('state'), query.get('code')];
    if (!state || !code) throw new Error('The service sent no code');
    const signingIn = api('finishSocial', { state, code });
    const ticket = await signingIn.then(
      () => undefined,
      (error: unknown) => {
        const needed = refusalValue(error, 'registration_needed');
        if (!needed && !extraCheckOf(error)) throw error;
        return needed?.ticket;
      },
    );
    session.remove('returnTo');
    // First, so that Back from the next page does not come here with a spent code.
    void navigate('/', { replace: true });
    if (typeof ticket !== 'string') return finishSignIn(signingIn);
    store.getState().openModal({ modal: 'finishRegistering', props: { ticket }, returnTo });
  });
  useEffect(() => {
    if (sessionKnown)
      finish().catch((error: unknown) => setFailure(error instanceof ApiError ? error.message : ''));
  }, [sessionKnown]);

  if (failure === undefined) return <PageSkeleton />;
  return (
    <MessagePanel
      heading="h1"
      icon={ShieldX}
      title={t('account.login')}
      message={failure || t('login.socialFailed')}
      footer={<SupportCode />}
    >
      <Button as={TargetLink} to={onTheWayTo(returnTo, { modal: 'login' })}>
        {t('common.retry')}
      </Button>
    </MessagePanel>
  );
}
