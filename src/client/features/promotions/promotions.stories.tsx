import type { Meta } from '@storybook/react-vite';
import type { Promotion } from '@/shared/features/promotions/endpoints/promotions';
import { block, modal, page } from '@stories/story';
import { usePromotions } from './use-promotions';

export default { title: 'Features/Promotions' } satisfies Meta;

function useRunningOffer(): { promotion: Promotion } | undefined {
  const promotion = usePromotions().find(({ kind, startDateStr }) => kind && !startDateStr);
  return promotion && { promotion };
}

export const PromotionsPage = page('/promotions');
export const PageLoading = page('/promotions', { calls: { promotions: 'loading' } });
export const PageEmpty = page('/promotions', { calls: { promotions: () => [] } });
export const PageError = page('/promotions', { calls: { promotions: 'error' } });
export const PromotionsBlock = block({ type: 'promotions' });
export const PromotionThatOnlyInforms = modal('promotion', {
  useProps() {
    const [first] = usePromotions();
    return first && { promotion: { ...first, kind: undefined, terms: undefined } };
  },
});
export const OfferForAGuest = modal('promotion', { persona: 'guest', useProps: useRunningOffer });
export const OfferForAMember = modal('promotion', { member: {}, useProps: useRunningOffer });
