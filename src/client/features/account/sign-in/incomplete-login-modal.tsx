import type { ReactNode } from 'react';
import { Notice } from '../../../runtime/forms/notice';
import type { ModalProps } from '../../../runtime/manifest';
import { Dialog } from '../../../ui/dialog';
import { useWording } from '../../../ui/use-wording';

export function IncompleteLoginModal({ onClose }: ModalProps<'incompleteLogin'>): ReactNode {
  const t = useWording();
  return (
    <Dialog title={t('account.login')} onClose={onClose}>
      <Notice tone="danger" message={t('account.incomplete')} onConfirm={onClose} />
    </Dialog>
  );
}
