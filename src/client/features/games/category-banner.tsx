import type { ReactNode } from 'react';
import { useSite } from '@/client/runtime/use-api';
import { PageBanner } from '@/client/ui/page-banner';
import { useWording } from '@/client/ui/use-wording';
import { CATEGORIES, type GameCategory } from '@/shared/features/games/categories';
import { useRebateText } from './use-category';
import { useLanes } from './use-lanes';

export function CategoryBanner({ category }: { category: GameCategory }): ReactNode {
  const t = useWording();
  const { hue, backdropSeed } = useSite().look;
  const count = useLanes().find((lane) => lane.category === category)?.gameCount ?? 0;
  return (
    <PageBanner
      title={t(`category.${category}`)}
      subtitle={[t('games.count', { count }), useRebateText(category)].filter(Boolean).join(' · ')}
      scene={{ motif: CATEGORIES[category].motif, hue, seed: backdropSeed }}
    />
  );
}
