import type { ReactNode } from 'react';
import type { ModalProps } from '../../runtime/manifest';
import { OfferConditions } from '../../runtime/offer-conditions';
import { useApi } from '../../runtime/use-api';
import { Dialog } from '../../ui/dialog';
import { RichText } from '../../ui/rich-text';
import { Fold } from '../../ui/fold';
import { useWording } from '../../ui/use-wording';

export function NoticesModal({ openIndex = 0, onClose }: ModalProps<'notices'>): ReactNode {
  const t = useWording();
  const { notices } = useApi('announcements', { types: 'B,PL' });
  return (
    <Dialog title={t('notices.title')} onClose={onClose}>
      {notices.map(({ title, content, startDateStr, conditions }, index) => (
        <Fold key={index} group="notice" open={index === openIndex} title={title} note={startDateStr}>
          <RichText html={content} />
          <OfferConditions conditions={conditions} />
        </Fold>
      ))}
    </Dialog>
  );
}
