import { useApiIf, useSite } from '@/client/runtime/use-api';
import { useCurrentRoute, useGates } from '@/client/runtime/use-gates';
import { useWording } from '@/client/ui/use-wording';
import { CATEGORIES, GAME_CATEGORIES, type GameCategory } from '@/shared/features/games/categories';
import { REBATE_GATE } from '@/shared/features/promotions/gates';
import { REBATE_PERCENT } from '@/shared/features/promotions/rebates';

/** The category whose page is being shown. */
export function useCategory(): GameCategory {
  const path = useCurrentRoute()?.path;
  return GAME_CATEGORIES.find((code) => CATEGORIES[code].path === path) ?? 'HOT';
}

export function useRebateText(category: GameCategory): string | undefined {
  const t = useWording();
  const { point } = useSite().numbers;
  const percent = REBATE_PERCENT[category]?.replace('.', point);
  const rebate = useApiIf(useGates().isOpen(REBATE_GATE) && percent !== undefined, 'rebate', {});
  if (!percent || !rebate?.running) return undefined;
  return rebate.vipLevel
    ? t('games.rebateFor', { 0: percent, 1: rebate.vipLevel })
    : t('games.rebate', { 0: percent });
}
