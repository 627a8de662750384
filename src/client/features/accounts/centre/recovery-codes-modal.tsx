import { type ReactNode, useState } from 'react';
import { requireFields } from '@/client/runtime/forms/draft';
import type { ModalProps } from '@/client/runtime/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Dialog } from '@/client/ui/dialog';
import { Muted } from '@/client/ui/layout';
import type { Output } from '@/shared/api/endpoints';
import { AppCodeField } from '../forms/app-code-field';
import { OwnerForm } from './owner-form';
import { RecoveryCodes } from './recovery-codes';

export function RecoveryCodesModal({ onClose }: ModalProps<'recoveryCodes'>): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const [renewed, setRenewed] = useState<Output<'renewRecoveryCodes'>>();
  if (renewed) return <RecoveryCodes codes={renewed.recoveryCodes} />;
  return (
    <Dialog title={t('recovery.title')} onClose={onClose}>
      <OwnerForm
        action={t('recovery.renew')}
        check={(values) => requireFields(values, 'verificationCode')}
        send={(values) => api('renewRecoveryCodes', values).then(setRenewed)}
      >
        <Muted>{t('recovery.renewText')}</Muted>
        <AppCodeField />
      </OwnerForm>
    </Dialog>
  );
}
