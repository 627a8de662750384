import type { ReactNode } from 'react';
import { CredentialsDialog } from '@/client/runtime/forms/credentials-dialog';
import type { ModalProps } from '@/client/runtime/manifest';
import { useAccountWording } from '@/client/runtime/use-account-wording';

export function CredentialsModal({ onClose, ...made }: ModalProps<'credentials'>): ReactNode {
  const t = useAccountWording();
  return (
    <CredentialsDialog
      title={t('register.keepTitle')}
      about={t('register.keepText')}
      {...made}
      onKept={onClose}
    />
  );
}
