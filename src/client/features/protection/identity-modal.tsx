import { type ReactNode, useState } from 'react';
import { AccountForm, FailureNote } from '../../runtime/forms/account-form';
import { InvalidFields } from '../../runtime/forms/failure';
import { ImagesField } from '../../runtime/forms/images-field';
import { useAction } from '../../runtime/forms/use-action';
import { useForm } from '../../runtime/forms/use-form';
import type { ModalProps } from '../../runtime/manifest';
import { useApplyChange } from '../../runtime/protection/use-protection';
import { useRuntime } from '../../runtime/runtime';
import { useAccountWording } from '../../runtime/use-account-wording';
import { useMemberApi, useSite } from '../../runtime/use-api';
import { BusyButton } from '../../ui/busy-button';
import { Callout } from '../../ui/callout';
import { Dialog } from '../../ui/dialog';
import { Muted, Stack } from '../../ui/layout';

function DocumentForm(): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const apply = useApplyChange();
  const [images, setImages] = useState<File[]>([]);
  const form = useForm({
    async send() {
      if (images.length === 0) throw new InvalidFields({ images: { key: 'problem.images' } });
      await apply(api('sendIdentity', { images }));
    },
  });
  return (
    <AccountForm form={form} action={t('identity.send')}>
      <Muted>{t('identity.how')}</Muted>
      <ImagesField hint={t('identity.imagesHint')} images={images} onChange={setImages} />
    </AccountForm>
  );
}

export function IdentityModal({ onClose }: ModalProps<'identity'>): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const apply = useApplyChange();
  const { status, reason } = useMemberApi('protection', {}).identity;
  const pretend = useAction(() => apply(api('sandboxIdentity', {})).then(onClose));
  const maySkip = useSite().settings.sandbox && status !== 'verified';
  return (
    <Dialog title={t('identity.title')} onClose={onClose}>
      <Stack $gap={14}>
        {status !== 'none' && (
          <Callout tone={status === 'rejected' ? 'danger' : 'success'}>
            {t(`identity.about.${status}`)} {reason && <q dir="auto">{reason}</q>}
          </Callout>
        )}
        {(status === 'none' || status === 'rejected') && <DocumentForm />}
        {maySkip && (
          <BusyButton $tone="quiet" busy={pretend.busy} onClick={() => pretend.run()}>
            {t('identity.pretend')}
          </BusyButton>
        )}
        <FailureNote failure={pretend.failure} />
      </Stack>
    </Dialog>
  );
}
