import { ShieldX } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { ApiError } from '../../../../shared/api/api-error';
import { refusalValue } from '../../../runtime/forms/failure';
import { useRuntime, useSiteState } from '../../../runtime/runtime';
import { SupportCode } from '../../../runtime/support-code';
import { TargetLink } from '../../../runtime/target-link';
import { useAccountWording } from '../../../runtime/use-account-wording';
import { useAddressCode } from '../../../runtime/use-address-code';
import { Button } from '../../../ui/button';
import { MessagePanel } from '../../../ui/message-panel';
import { PageSkeleton } from '../../../ui/page-skeleton';
import { useEntrance } from '../session/use-entrance';

/** Where Google and Facebook send the visitor back to. One who backed out comes with no code. */
export function SocialReturnPage(): ReactNode {
  const t = useAccountWording();
  const { api, store } = useRuntime();
  const query = new URLSearchParams(useAddressCode().search);
  const navigate = useNavigate();
  const { admit } = useEntrance();
  const sessionKnown = useSiteState((state) => state.sessionKnown);
  const [failure, setFailure] = useState<string>();

  const finish = useEffectEvent(async (): Promise<void> => {
    const [state, code] = [query.get('state'), query.get('code')];
    if (!state || !code) throw new Error('The service sent no code');
    await admit(api('finishSocial', { state, code })).catch((error: unknown) => {
      const ticket = refusalValue(error, 'registration_needed')?.ticket;
      if (typeof ticket !== 'string') throw error;
      store.getState().openModal({ modal: 'finishRegistering', props: { ticket } });
    });
    void navigate('/', { replace: true });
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
      <Button as={TargetLink} to={{ link: '/login' }}>
        {t('common.retry')}
      </Button>
    </MessagePanel>
  );
}
