import { type ReactNode, useState } from 'react';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { CopyField } from '@/client/runtime/forms/copy-field';
import { requireFields } from '@/client/runtime/forms/draft';
import { Field } from '@/client/runtime/forms/field';
import { useForm } from '@/client/runtime/forms/use-form';
import type { ModalProps } from '@/client/runtime/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { TextButton } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { Muted, Stack } from '@/client/ui/layout';
import { QrCode } from '@/client/ui/qr-code';
import type { Output } from '@/shared/api/endpoints';
import { OwnerForm } from './owner-form';
import { RecoveryCodes } from './recovery-codes';

type Props = Output<'startAuthenticator'> & { onConfirmed: (result: Output<'confirmAuthenticator'>) => void };

function ConfirmForm({ ticket, secret, uri, qrCode, onConfirmed }: Props): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const form = useForm({
    check: (values) => requireFields(values, 'verificationCode'),
    send: ({ verificationCode = '' }) =>
      api('confirmAuthenticator', { ticket, verificationCode }).then(onConfirmed),
  });
  return (
    <AccountForm form={form} action={t('form.verify')}>
      <Muted>{t('authenticator.scan')}</Muted>
      <Stack $gap={0} style={{ justifyItems: 'center' }}>
        <QrCode src={qrCode} subject={t('security.authenticator')} size={180} />
        <TextButton as="a" href={uri}>
          {t('authenticator.open')}
        </TextButton>
      </Stack>
      <CopyField label={t('authenticator.key')} value={secret} />
      <Field name="verificationCode" />
    </AccountForm>
  );
}

export function AddAuthenticatorModal({ onClose }: ModalProps<'addAuthenticator'>): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const [started, setStarted] = useState<Output<'startAuthenticator'>>();
  const [confirmed, setConfirmed] = useState<Output<'confirmAuthenticator'>>();
  if (confirmed) return <RecoveryCodes codes={confirmed.recoveryCodes} />;
  return (
    <Dialog title={t('security.authenticator')} onClose={onClose}>
      {started ? (
        <ConfirmForm {...started} onConfirmed={setConfirmed} />
      ) : (
        <OwnerForm
          action={t('form.continue')}
          send={(values) => api('startAuthenticator', values).then(setStarted)}
        >
          <Muted>{t('authenticator.intro')}</Muted>
        </OwnerForm>
      )}
    </Dialog>
  );
}
