import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiError } from '../../../../shared/api/api-error';
import { FailureNote } from '../../../runtime/forms/account-form';
import { useAction } from '../../../runtime/forms/use-action';
import type { ModalProps } from '../../../runtime/manifest';
import { useRuntime } from '../../../runtime/runtime';
import { session } from '../../../runtime/storage';
import { useAccountWording } from '../../../runtime/use-account-wording';
import { useMemberQuery, useSite } from '../../../runtime/use-api';
import { BusyButton } from '../../../ui/busy-button';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Muted, Stack } from '../../../ui/layout';
import { leaveSheets } from '../../../ui/sheet-history';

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
