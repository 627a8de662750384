import type { ReactNode } from 'react';
import { ApiError } from '../../../../shared/api/api-error';
import { AccountForm } from '../../../runtime/forms/account-form';
import { useForm } from '../../../runtime/forms/use-form';
import type { ModalProps } from '../../../runtime/manifest';
import { useRuntime } from '../../../runtime/runtime';
import { session } from '../../../runtime/storage';
import { useAccountWording } from '../../../runtime/use-account-wording';
import { useSite } from '../../../runtime/use-api';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';

export function LogoutModal({ onClose }: ModalProps<'logout'>): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const { merchantCode } = useSite();
  const form = useForm({
    async send() {
      // If the server was not reached the member is still signed in, and has to be told so.
      await api('logout', {}).catch((error: unknown) => {
        if (!(error instanceof ApiError && error.status === 401)) throw error;
      });
      session.clear();
      session.set('merchantCode', merchantCode);
      // A new document, so that nothing of the member is left in memory.
      location.replace('/');
    },
  });
  return (
    <Dialog title={t('account.logout')} onClose={onClose}>
      <AccountForm
        form={form}
        action={t('account.logout')}
        footer={
          <Button type="button" $tone="quiet" onClick={onClose}>
            {t('form.cancel')}
          </Button>
        }
      >
        <p>{t('in_sure_logout')}</p>
      </AccountForm>
    </Dialog>
  );
}
