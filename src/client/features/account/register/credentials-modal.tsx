import type { ReactNode } from 'react';
import { CredentialsDialog } from '../../../runtime/forms/credentials-dialog';
import type { ModalProps } from '../../../runtime/manifest';
import { useAccountWording } from '../../../runtime/use-account-wording';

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
