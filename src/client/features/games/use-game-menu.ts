import type { MenuEntry, Target } from '@/client/runtime/manifest';
import { useGates } from '@/client/runtime/use-gates';
import { categoryDestinations } from '@/shared/features/games/categories';
import { CATEGORY_ICONS } from './category-icons';
import { type Lane, useLanes } from './use-lanes';
import { useStart } from './use-start';

/** The bottom bar has room for Hot and the brand's first category. */
const ON_PHONE_BAR = 2;

/** Where a category leads: straight to its game, or to the first of its pages that exists. */
export function useLaneTarget(): (lane: Lane) => Target {
  const { canReach } = useGates();
  const start = useStart();
  return ({ category, vendors, directGame }) =>
    directGame
      ? start(directGame)
      : {
          link:
            categoryDestinations(category, vendors[0]?.code ?? '').find((link) => canReach({ link })) ?? '/',
        };
}

export function useGameMenu(): MenuEntry[] {
  const lanes = useLanes();
  const targetOf = useLaneTarget();
  const categories = lanes.map((lane, index): MenuEntry => ({
    menus: index < ON_PHONE_BAR ? ['top', 'products', 'phone'] : ['top', 'products'],
    order: 100 + index,
    label: `category.${lane.category}`,
    icon: CATEGORY_ICONS[lane.category],
    target: targetOf(lane),
    previews: lane.category === 'HOT' ? undefined : lane.vendors,
  }));
  const everyVendor = lanes.flatMap(({ category, vendors }) => (category === 'HOT' ? [] : vendors));
  const vendors = everyVendor
    .filter(({ code }, index) => everyVendor.findIndex((other) => other.code === code) === index)
    .map(({ text, image, link }): MenuEntry => ({
      menus: ['vendors'],
      order: 0,
      label: { text },
      image,
      target: { link },
    }));
  return [...categories, ...vendors];
}
