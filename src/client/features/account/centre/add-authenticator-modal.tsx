import { type ReactNode, useState } from 'react';
import type { Output } from '../../../../shared/api/endpoints';
import { AccountForm } from '../../../runtime/forms/account-form';
import { CopyField } from '../../../runtime/forms/copy-field';
import { blanks } from '../../../runtime/forms/draft';
import { Field } from '../../../runtime/forms/field';
import { useForm } from '../../../runtime/forms/use-form';
import type { ModalProps } from '../../../runtime/manifest';
import { useRuntime } from '../../../runtime/runtime';
import { useAccountWording } from '../../../runtime/use-account-wording';
import { TextButton } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Muted, Stack } from '../../../ui/layout';
import { QrCode } from '../../../ui/qr-code';
import { OwnerForm } from './owner-form';
import { RecoveryCodes } from './recovery-codes';

type Props = Output<'startAuthenticator'> & { onConfirmed: (result: Output<'confirmAuthenticator'>) => void };

function ConfirmForm({ ticket, secret, uri, qrCode, onConfirmed }: Props): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const form = useForm({
    check: (values) => blanks(values, 'verificationCode'),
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
