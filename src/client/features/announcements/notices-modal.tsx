import type { ReactNode } from 'react';
import type { ModalProps } from '@/client/runtime/manifest';
import { useApi } from '@/client/runtime/use-api';
import { Dialog } from '@/client/ui/dialog';
import { FinePrint } from '@/client/ui/fine-print';
import { Fold } from '@/client/ui/fold';
import { RichText } from '@/client/ui/rich-text';
import { useWording } from '@/client/ui/use-wording';

export function NoticesModal({ openIndex = 0, onClose }: ModalProps<'notices'>): ReactNode {
  const t = useWording();
  const { notices } = useApi('announcements', { types: 'B,PL' });
  return (
    <Dialog title={t('notices.title')} onClose={onClose}>
      {notices.map(({ title, content, startDateStr, conditions }, index) => (
        <Fold key={index} group="notice" open={index === openIndex} title={title} note={startDateStr}>
          <RichText html={content} />
          <FinePrint sentences={conditions} />
        </Fold>
      ))}
    </Dialog>
  );
}
