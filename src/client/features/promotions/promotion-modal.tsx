import { type ReactNode, Suspense } from 'react';
import type { ModalProps } from '@/client/runtime/manifest';
import { useSiteState } from '@/client/runtime/runtime';
import { onTheWayTo } from '@/client/runtime/store';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { ArtHeader } from '@/client/ui/art-header';
import { Button } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { FinePrint } from '@/client/ui/fine-print';
import { Muted, Stack } from '@/client/ui/layout';
import { RichText } from '@/client/ui/rich-text';
import { radius, text } from '@/client/ui/tokens';
import { REWARDS_GATE } from '@/shared/features/promotions/gates';
import { Terms } from './rewards/offer-parts';
import { OfferStanding } from './rewards/offer-standing';

function OwnStanding({ id }: { id: string }): ReactNode {
  const offer = useMemberApi('rewards', {}).find((each) => each.id === id);
  return offer && <OfferStanding offer={offer} termsShown />;
}

function TakePart({ id }: { id: string }): ReactNode {
  const t = useAccountWording();
  const isTrial = useSiteState((state) => state.viewer.audience === 'trial');
  if (useGates().isOpen(REWARDS_GATE)) return <OwnStanding id={id} />;
  if (isTrial) return <Muted>{t('in_need_true_account')}</Muted>;
  return (
    <Button
      as={TargetLink}
      to={onTheWayTo(`/promotions?${new URLSearchParams({ offer: id })}`, { modal: 'login' })}
    >
      {t('claim.signIn')}
    </Button>
  );
}

export function PromotionModal({ promotion, onClose }: ModalProps<'promotion'>): ReactNode {
  const t = useAccountWording();
  const { id, kind, title, summary, content, terms, startDateStr, endDateStr, link } = promotion;
  return (
    <Dialog title={title} onClose={onClose}>
      <Stack $gap={14} style={{ '--art-radius': radius.card, '--art-inset': 0, '--art-ratio': kind && 3 }}>
        <ArtHeader picture={promotion} badge={t(`promotionType.${promotion.promotionType}`)} />
        <p dir="auto">{summary}</p>
        {content && <RichText html={content} />}
        {terms && (
          <Stack $gap={6} as="section">
            <h3 style={{ fontSize: text.body }}>{t('claim.terms')}</h3>
            <Terms terms={terms} besides={summary} />
          </Stack>
        )}
        {!terms && <FinePrint sentences={promotion.conditions} />}
        {startDateStr && <Muted>{t('promotions.starts', { 0: startDateStr })}</Muted>}
        {endDateStr && <Muted>{t('promotions.ends', { 0: endDateStr })}</Muted>}
        {kind && !startDateStr && (
          <Suspense>
            <TakePart id={id} />
          </Suspense>
        )}
        {link && (
          <Button as={TargetLink} to={{ link }} $tone={kind && 'quiet'}>
            {t('common.explore')}
          </Button>
        )}
      </Stack>
    </Dialog>
  );
}
