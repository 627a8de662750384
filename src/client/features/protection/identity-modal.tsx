import { type ReactNode, useState } from 'react';
import { AccountForm, FailureNote } from '@/client/runtime/forms/account-form';
import { InvalidFields } from '@/client/runtime/forms/failure';
import { ImagesField } from '@/client/runtime/forms/images-field';
import { useAction } from '@/client/runtime/forms/use-action';
import { useForm } from '@/client/runtime/forms/use-form';
import type { ModalProps } from '@/client/runtime/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi, useSite } from '@/client/runtime/use-api';
import { BusyButton } from '@/client/ui/busy-button';
import { Callout } from '@/client/ui/callout';
import { Dialog } from '@/client/ui/dialog';
import { Muted, Stack } from '@/client/ui/layout';
import { useApplyChange } from './use-apply-change';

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
