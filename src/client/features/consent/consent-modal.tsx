import type { ReactNode } from 'react';
import type { ModalProps } from '@/client/runtime/manifest';
import { Dialog } from '@/client/ui/dialog';
import { useWording } from '@/client/ui/use-wording';
import { ConsentQuestion } from './consent-question';

export function ConsentModal({ onClose }: ModalProps<'consent'>): ReactNode {
  const t = useWording();
  return (
    <Dialog title={t('consent.title')} onClose={onClose}>
      <ConsentQuestion onAnswer={onClose} />
    </Dialog>
  );
}
