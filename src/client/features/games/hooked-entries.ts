import { CATEGORIES, GAME_CATEGORIES } from '@/shared/features/games/categories';
import { categoryEntry } from './use-game-menu';

/** The catalogue decides which category follows Hot onto the phone bar, so only Hot is listed there. */
export const HOOKED_ENTRIES = GAME_CATEGORIES.map((category) => ({
  ...categoryEntry(category, category === 'HOT' ? 0 : GAME_CATEGORIES.length, {
    link: CATEGORIES[category].path,
  }),
  proviso: 'only if the catalogue has such games',
}));
