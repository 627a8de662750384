import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSite } from '@/client/runtime/use-api';
import { usePageQuery } from '@/client/runtime/use-page-query';
import { usePopup } from '@/client/runtime/use-popup';
import { Chip } from '@/client/ui/button';
import { ChipRow } from '@/client/ui/chip-row';
import { Container, Stack } from '@/client/ui/layout';
import { MessagePanel } from '@/client/ui/message-panel';
import { PageBanner } from '@/client/ui/page-banner';
import { useWording } from '@/client/ui/use-wording';
import { PromotionGrid } from './promotion-grid';
import { usePromotions } from './use-promotions';

export function PromotionsPage(): ReactNode {
  const t = useWording();
  const { hue, backdropSeed } = useSite().look;
  const promotions = usePromotions();
  const [query, setQuery] = usePageQuery();
  const types = [...new Set(promotions.map(({ promotionType }) => promotionType))];
  const chosen = types.find((type) => type === query.get('type'));
  // Signing in from an offer leads back to it, after any dialog that a new member must see first.
  const promotion = promotions.find(({ id }) => id === query.get('offer'));
  usePopup(promotion && { modal: 'promotion', props: { promotion } }, () =>
    setQuery({ offer: undefined }, { replace: true }),
  );
  return (
    <Container>
      <PageBanner title={t('nav.promotions')} scene={{ motif: 'gift', hue, seed: backdropSeed }} />
      {promotions.length === 0 ? (
        <MessagePanel icon={Gift} title={t('promotions.noneTitle')} message={t('promotions.none')} />
      ) : (
        <Stack $gap={20}>
          <ChipRow aria-label={t('promotions.types')}>
            {[undefined, ...types].map((type) => (
              <Chip key={type ?? 'all'} aria-pressed={type === chosen} onClick={() => setQuery({ type })}>
                {t(type ? `promotionType.${type}` : 'common.all')}
              </Chip>
            ))}
          </ChipRow>
          <PromotionGrid
            promotions={promotions.filter(({ promotionType }) => !chosen || promotionType === chosen)}
          />
        </Stack>
      )}
    </Container>
  );
}
