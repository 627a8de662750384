import type { MenuEntry, Target } from '@/client/runtime/manifest';
import { useGates } from '@/client/runtime/use-gates';
import { categoryDestinations, type GameCategory } from '@/shared/features/games/categories';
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

const ENTRY_IDS: Record<GameCategory, string> = {
  HOT: 'hot',
  INHOUSE: 'originals',
  RNG: 'slots',
  LIVE: 'liveCasino',
  SPORTS: 'sports',
  FISH: 'fishing',
  PVP: 'cardRoom',
  ESPORTS: 'esports',
  LOTT: 'lottery',
  ELOTT: 'quickDraws',
  COCKFIGHT: 'cockfight',
};

export function categoryEntry(category: GameCategory, position: number, target: Target): MenuEntry {
  return {
    id: ENTRY_IDS[category],
    menus: position < ON_PHONE_BAR ? ['top', 'products', 'phone'] : ['top', 'products'],
    order: 100 + position,
    isSpare: position > 0,
    label: `category.${category}`,
    icon: CATEGORY_ICONS[category],
    target,
  };
}

export function useGameMenu(): MenuEntry[] {
  const lanes = useLanes();
  const targetOf = useLaneTarget();
  const categories = lanes.map((lane, index): MenuEntry => ({
    ...categoryEntry(lane.category, index, targetOf(lane)),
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
