import type { ReactNode } from 'react';
import { Notice } from '@/client/runtime/forms/notice';
import type { ModalProps } from '@/client/runtime/manifest';
import { Dialog } from '@/client/ui/dialog';
import { useWording } from '@/client/ui/use-wording';

export function IncompleteLoginModal({ onClose }: ModalProps<'incompleteLogin'>): ReactNode {
  const t = useWording();
  return (
    <Dialog title={t('account.login')} onClose={onClose}>
      <Notice tone="danger" message={t('account.incomplete')} onConfirm={onClose} />
    </Dialog>
  );
}
