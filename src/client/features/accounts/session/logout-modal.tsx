import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { useAction } from '@/client/runtime/forms/use-action';
import type { ModalProps } from '@/client/runtime/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import { session } from '@/client/runtime/storage';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberQuery, useSite } from '@/client/runtime/use-api';
import { BusyButton } from '@/client/ui/busy-button';
import { Button } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { Muted, Stack } from '@/client/ui/layout';
import { leaveSheets } from '@/client/ui/sheet-history';
import { ApiError } from '@/shared/api/api-error';

export function LogoutModal({ onClose }: ModalProps<'logout'>): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const { merchantCode } = useSite();
  const { data, isFetching, isError } = useQuery({ ...useMemberQuery('thisBrowser', {}), retry: false });
  const remembered = data?.remembered;
  const mayBeRemembered = remembered !== undefined || isError;
  const { run, busy, failure } = useAction(async (forget: boolean) => {
    // If the server was not reached the member is still signed in, and has to be told so.
    await api('logout', { forget }).catch((error: unknown) => {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
    });
    session.clear();
    session.set('merchantCode', merchantCode);
    // A new document, so that nothing of the member is left in memory.
    leaveSheets(() => location.replace('/'));
  });
  return (
    <Dialog title={t('account.logout')} onClose={onClose}>
      <Stack $gap={14}>
        <p>{t('in_sure_logout')}</p>
        {remembered && <Muted>{t(`logout.${remembered}`)}</Muted>}
        <FailureNote failure={failure} />
        <BusyButton busy={busy || isFetching} onClick={() => run(mayBeRemembered)}>
          {t(mayBeRemembered ? 'logout.forget' : 'account.logout')}
        </BusyButton>
        {mayBeRemembered && (
          <BusyButton $tone="quiet" busy={busy} onClick={() => run(false)}>
            {t('logout.remember')}
          </BusyButton>
        )}
        <Button $tone="quiet" onClick={onClose}>
          {t('form.cancel')}
        </Button>
      </Stack>
    </Dialog>
  );
}
