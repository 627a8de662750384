import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BlockProps } from '@/client/runtime/manifest';
import { SeeAll } from '@/client/runtime/see-all';
import { Section } from '@/client/ui/section';
import { useWording } from '@/client/ui/use-wording';
import { PromotionGrid } from './promotion-grid';
import { usePromotions } from './use-promotions';

export function PromotionsBlock({ block }: BlockProps<'promotions'>): ReactNode {
  const t = useWording();
  const { title = t('nav.promotions'), limit = 3 } = block;
  const promotions = usePromotions().slice(0, limit);
  if (promotions.length === 0) return null;
  return (
    <Section title={title} icon={Gift} actions={<SeeAll link="/promotions" subject={title} />}>
      <PromotionGrid promotions={promotions} />
    </Section>
  );
}
