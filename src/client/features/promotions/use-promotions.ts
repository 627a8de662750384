import { useApi } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import type { Promotion } from '@/shared/features/promotions/endpoints/promotions';

/** The running promotions, less any that is about a page this brand does not have. */
export function usePromotions(): Promotion[] {
  const { canReach } = useGates();
  return useApi('promotions', {}).filter(({ link }) => !link || canReach({ link }));
}
