import type { ReactNode } from 'react';
import { useSite } from '@/client/runtime/use-api';
import { PageBanner } from '@/client/ui/page-banner';
import { useWording } from '@/client/ui/use-wording';
import { CATEGORIES, type GameCategory } from '@/shared/features/games/categories';
import { useTag } from './list/tag-filter';
import { useRebateText } from './use-category';
import { useLanes } from './use-lanes';

export function CategoryBanner({ category }: { category: GameCategory }): ReactNode {
  const t = useWording();
  const { hue, backdropSeed } = useSite().look;
  const count = useLanes().find((lane) => lane.category === category)?.gameCount ?? 0;
  // A link to a tag shows only part of the category, so its count would mislead.
  const total = useTag() ? undefined : t('games.count', { count });
  return (
    <PageBanner
      title={t(`category.${category}`)}
      subtitle={[total, useRebateText(category)].filter(Boolean).join(' · ')}
      scene={{ motif: CATEGORIES[category].motif, hue, seed: backdropSeed }}
    />
  );
}
