import { type ReactNode, useDeferredValue } from 'react';
import { useApiIf, useSite } from '@/client/runtime/use-api';
import { useTitle } from '@/client/runtime/use-title';
import { PageBanner } from '@/client/ui/page-banner';
import { useWording } from '@/client/ui/use-wording';
import { CATEGORIES, type GameCategory } from '@/shared/features/games/categories';
import { useTag } from './list/tag-filter';
import { useRebateText } from './use-category';
import { useLanes } from './use-lanes';

/** The tag that names a list of every category. Only one that games have does, since anyone can write an address. */
function useTagHeading(category: GameCategory): string | undefined {
  const tag = useDeferredValue(useTag());
  const tagged = useApiIf(category === 'HOT' && tag !== undefined, 'gameList', { tag, pageSize: 1 });
  if (!tagged?.content.length) return undefined;
  return tag?.replace(/[\s_-]+/g, ' ').replace(/^./u, (first) => first.toUpperCase());
}

export function CategoryBanner({ category }: { category: GameCategory }): ReactNode {
  const t = useWording();
  const { look, titles } = useSite();
  const { hue, backdropSeed } = look;
  const name = t(`category.${category}`);
  const tagHeading = useTagHeading(category);
  useTitle(tagHeading ?? titles[CATEGORIES[category].path] ?? name);
  const count = useLanes().find((lane) => lane.category === category)?.gameCount ?? 0;
  // A link to a tag shows only part of the category, so its count would mislead.
  const total = useTag() ? undefined : t('games.count', { count });
  return (
    <PageBanner
      title={tagHeading ?? name}
      subtitle={[total, useRebateText(category)].filter(Boolean).join(' · ')}
      scene={{ motif: CATEGORIES[category].motif, hue, seed: backdropSeed }}
    />
  );
}
