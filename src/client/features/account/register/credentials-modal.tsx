import type { ReactNode } from 'react';
import { CopyField } from '../../../runtime/forms/copy-field';
import type { ModalProps } from '../../../runtime/manifest';
import { useAccountWording } from '../../../runtime/use-account-wording';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Form } from '../../../ui/form';
import { Muted, Stack } from '../../../ui/layout';
import { useWarningOnLeaving } from '../forms/use-warning-on-leaving';

/** This is the only sight of the password, so nothing but the button leaves it. */
export function CredentialsModal({ account, password, onClose }: ModalProps<'credentials'>): ReactNode {
  const t = useAccountWording();
  useWarningOnLeaving();
  return (
    <Dialog title={t('register.keepTitle')}>
      <Stack as={Form} onSubmit={onClose}>
        <Muted>{t('register.keepText')}</Muted>
        <CopyField label={t('field.username')} value={account} />
        <CopyField label={t('field.password')} value={password} />
        <Button>{t('register.kept')}</Button>
      </Stack>
    </Dialog>
  );
}
