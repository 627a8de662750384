import { type ReactNode, Suspense, useState } from 'react';
import type { ModalProps } from '@/client/runtime/manifest';
import { session } from '@/client/runtime/storage';
import { TargetLink } from '@/client/runtime/target-link';
import { useGates } from '@/client/runtime/use-gates';
import { ArtHeader } from '@/client/ui/art-header';
import { Button } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { FinePrint } from '@/client/ui/fine-print';
import { Stack } from '@/client/ui/layout';
import { Pager } from '@/client/ui/pager';
import { RichText } from '@/client/ui/rich-text';
import { radius } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { PromotionButton } from './promotion-button';

/** However many there are, they take one dialog, and one press closes them all. */
export function PopupsModal({ popups, onClose }: ModalProps<'popups'>): ReactNode {
  const t = useWording();
  const { canReach } = useGates();
  const [page, setPage] = useState(1);
  const popup = popups[page - 1];
  if (!popup) return null;
  const { execution, title, content, link, promotionId } = popup;
  const close = (): void => {
    session.set(execution === 'B' ? 'guestPopups' : 'memberPopups', 'closed');
    onClose();
  };
  return (
    <Dialog title={title} onClose={close}>
      <Stack $gap={14} style={{ '--art-radius': radius.card }}>
        <ArtHeader picture={popup} />
        {content && <RichText html={content} />}
        <FinePrint sentences={popup.conditions} />
        <Suspense>{promotionId && <PromotionButton id={promotionId} onClick={close} />}</Suspense>
        {link && canReach({ link }) && (
          <Button as={TargetLink} to={{ link }} onClick={close} $tone={promotionId ? 'quiet' : 'brand'}>
            {t('common.explore')}
          </Button>
        )}
        <Pager page={page} pages={popups.length} onTurn={setPage} />
      </Stack>
    </Dialog>
  );
}
