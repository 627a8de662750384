import type { Preview } from '@/client/runtime/manifest';
import { useApiIf } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { useWording } from '@/client/ui/use-wording';
import { vendorMarkUrl } from '@/shared/art-urls';
import {
  CATEGORIES,
  type GameCategory,
  isGameCategory,
  LOBBY_GATE,
} from '@/shared/features/games/categories';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import type { SubType } from '@/shared/game-types';

export interface Lane {
  category: GameCategory;
  gameCount: number;
  vendors: (Preview & { code: string })[];
  subTypes: SubType[];
  directGame?: Game;
}

function vendorLink(category: GameCategory, vendorCode: string): string {
  return `${CATEGORIES[category].path}?vendor=${encodeURIComponent(vendorCode.toLowerCase())}`;
}

/** The server's categories that the site knows and that have a vendor, Hot first. */
export function useLanes(): Lane[] {
  const t = useWording();
  const { isOpen } = useGates();
  const { sortingVendor = [], mappingVendor = {} } = useApiIf(isOpen(LOBBY_GATE), 'vendors', {}) ?? {};
  return sortingVendor
    .flatMap(({ gameCategory: category, vendors, ...lane }) => {
      if (!isGameCategory(category) || vendors.length === 0 || !isOpen(CATEGORIES[category].gate)) return [];
      return {
        ...lane,
        category,
        gameCount: vendors.reduce((total, { gameCount }) => total + gameCount, 0),
        vendors: vendors.map(({ vassalage: code, gameCount, shownCode }) => ({
          code,
          text: mappingVendor[code] ?? code,
          // Few callers show it, and wording it for every vendor was most of this hook's time.
          get note() {
            return t('games.count', { count: gameCount });
          },
          image: vendorMarkUrl(shownCode ?? code),
          link: vendorLink(category, code),
        })),
      };
    })
    .sort((a, b) => Number(b.category === 'HOT') - Number(a.category === 'HOT'));
}
