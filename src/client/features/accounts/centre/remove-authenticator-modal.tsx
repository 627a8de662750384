import type { ReactNode } from 'react';
import { requireFields } from '@/client/runtime/forms/draft';
import type { ModalProps } from '@/client/runtime/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Dialog } from '@/client/ui/dialog';
import { Muted } from '@/client/ui/layout';
import { AppCodeField } from '../forms/app-code-field';
import { OwnerForm, useSaved } from './owner-form';

export function RemoveAuthenticatorModal({ onClose }: ModalProps<'removeAuthenticator'>): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const saved = useSaved();
  return (
    <Dialog title={t('security.authenticator')} onClose={onClose}>
      <OwnerForm
        action={t('security.remove')}
        check={(values) => requireFields(values, 'verificationCode')}
        send={(values) => api('removeAuthenticator', values).then(saved)}
      >
        <Muted>{t('authenticator.removeText')}</Muted>
        <AppCodeField />
      </OwnerForm>
    </Dialog>
  );
}
