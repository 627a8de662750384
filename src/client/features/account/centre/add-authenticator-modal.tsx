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
import { OwnerForm, useSaved } from './owner-form';

function ConfirmForm({ ticket, secret, uri, qrCode }: Output<'startAuthenticator'>): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const saved = useSaved();
  const form = useForm({
    check: (values) => blanks(values, 'verificationCode'),
    send: ({ verificationCode = '' }) =>
      api('confirmAuthenticator', { ticket, verificationCode }).then(saved),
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
  return (
    <Dialog title={t('security.authenticator')} onClose={onClose}>
      {started ? (
        <ConfirmForm {...started} />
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
