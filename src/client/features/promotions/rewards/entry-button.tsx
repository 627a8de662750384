import { type ReactNode, useState } from 'react';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { checkComment, CommentField } from '@/client/runtime/forms/comment-field';
import { ImagesField } from '@/client/runtime/forms/images-field';
import { useForm } from '@/client/runtime/forms/use-form';
import { useRuntime } from '@/client/runtime/runtime';
import { refreshMember } from '@/client/runtime/session';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Button } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { Muted } from '@/client/ui/layout';
import type { Offer } from '@/shared/features/promotions/endpoints/rewards';

/** Opens the form for an entry in an activity. What was typed outlasts closing it. */
export function EntryButton({ offer: { id, title, summary } }: { offer: Offer }): ReactNode {
  const t = useAccountWording();
  const runtime = useRuntime();
  const [isOpen, setOpen] = useState(false);
  const [images, setImages] = useState<File[]>([]);
  const form = useForm({
    check: checkComment('comment'),
    async send({ comment }) {
      await runtime.api('enterActivity', { id, comment, images });
      setOpen(false);
      runtime.store.getState().showToast(t('claim.entered'));
      await refreshMember(runtime);
    },
  });
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('claim.enter')}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <AccountForm form={form} action={t('claim.enter')}>
            <Muted dir="auto">{summary}</Muted>
            <CommentField name="comment" />
            <ImagesField hint={t('claim.imagesHint')} images={images} onChange={setImages} />
          </AccountForm>
        </Dialog>
      )}
    </>
  );
}
