import { LRUCache } from 'lru-cache';
import type { BrandContext } from '@/server/platform/context';
import type { Tenant } from '@/server/tenants/tenant';
import { CATEGORIES, type GameCategory } from '@/shared/features/games/categories';
import type { Game, VendorList } from '@/shared/features/games/endpoints/lobby';
import { isInCategory, type GameIndex } from '@/shared/features/games/find-games';
import { SANDBOX_VENDORS_BY_TYPE } from '@/shared/features/games/sandbox-vendors';
import type { CatalogueSettings } from '@/shared/features/games/schemas';
import { GAME_TYPES, type GameType, SUB_TYPES } from '@/shared/game-types';
import { isOffered } from '@/shared/tenant/gate';
import { matchLanguage } from '@/shared/wording/languages';
import { sourceGames, usesSandboxCatalogue } from './sources';

export interface BrandCatalogue extends GameIndex {
  /** In the brand's own order, where it gives one. */
  hot: readonly Game[];
  vendors: VendorList;
  /** Finds a game even if the brand does not offer it. */
  anyByCode: GameIndex['byCode'];
}

/** All that makes one brand's catalogue differ from another's with the same source. */
interface Selection extends CatalogueSettings {
  types: GameType[];
  hasBingo: boolean;
  isSandbox: boolean;
}

export const TRADITIONAL_CHINESE = 'zh-Hant';

function selectionOf(tenant: Tenant): Selection {
  const { categories = GAME_TYPES, ...settings } = tenant.operations.catalogue ?? {};
  return {
    ...settings,
    types: [...new Set(categories)].filter((type) => isOffered(CATEGORIES[type].gate, tenant)),
    hasBingo: matchLanguage(TRADITIONAL_CHINESE, tenant.languages) !== undefined,
    isSandbox: usesSandboxCatalogue(tenant),
  };
}

/** Applies the tenant's settings to a game. Only a game that differs is copied. */
function adapter(selection: Selection): (game: Game | undefined) => Game | undefined {
  const { types, hasBingo, hiddenVendors = [], hotGames } = selection;
  const [hidden, hot, shut] = [
    new Set(selection.hiddenGames),
    new Set(hotGames),
    new Set(selection.maintenance),
  ];
  return (game) => {
    if (!game || !types.includes(game.gameType) || hiddenVendors.includes(game.vassalage)) return undefined;
    if (hidden.has(game.gameCode) || (game.subType === 'BG' && !hasBingo)) return undefined;
    const isHot = hotGames ? hot.has(game.gameCode) : game.hot;
    const maintenance = shut.has(game.gameCode) || undefined;
    return isHot === game.hot && !maintenance ? game : { ...game, hot: isHot, maintenance };
  };
}

function laneOf(
  gameCategory: GameCategory,
  all: readonly Game[],
  selection: Selection,
): VendorList['sortingVendor'][number] {
  const games = all.filter((game) => isInCategory(game, gameCategory));
  const isType = gameCategory !== 'HOT' && gameCategory !== 'INHOUSE';
  const usual = selection.isSandbox && isType ? SANDBOX_VENDORS_BY_TYPE[gameCategory] : [];
  const counts = new Map([...(selection.vendorOrder ?? []), ...usual].map((code) => [code, 0]));
  for (const { vassalage } of games) counts.set(vassalage, (counts.get(vassalage) ?? 0) + 1);
  return {
    gameCategory,
    vendors: [...counts].flatMap(([vassalage, gameCount]) => (gameCount > 0 ? { vassalage, gameCount } : [])),
    subTypes: SUB_TYPES.filter((subType) => games.some((game) => game.subType === subType)),
    directGame:
      gameCategory === 'COCKFIGHT' ? (games.find((game) => !game.maintenance) ?? games[0]) : undefined,
  };
}

function select(source: GameIndex, selection: Selection): BrandCatalogue {
  const { types, vendorOrder = [], hotGames } = selection;
  const adapt = adapter(selection);
  const adaptAll = (games: readonly (Game | undefined)[]): Game[] =>
    games.map(adapt).filter((game) => game !== undefined);
  const rank = ({ vassalage }: Game): number => vendorOrder.indexOf(vassalage) + 1 || vendorOrder.length + 1;
  const games = adaptAll(source.games).sort((a, b) => rank(a) - rank(b));
  const vendorNames = new Map<string, string>();
  for (const { vassalage, vendorName } of games) vendorNames.set(vassalage, vendorName);
  return {
    games,
    byCode: (gameCode) => adapt(source.byCode(gameCode)),
    anyByCode: source.byCode,
    search: (text) => adaptAll(source.search(text)),
    hot: hotGames ? adaptAll([...new Set(hotGames)].map(source.byCode)) : games.filter(({ hot }) => hot),
    vendors: {
      sortingVendor: (['HOT', ...types, 'INHOUSE'] as const).map((category) =>
        laneOf(category, games, selection),
      ),
      mappingVendor: Object.fromEntries(vendorNames),
    },
  };
}

const selectionKeys = new WeakMap<Tenant, string>();

const selected = new WeakMap<GameIndex, LRUCache<string, BrandCatalogue>>();

/** The games that a brand's settings and jurisdiction leave it. Brands that choose alike get the same object. */
export async function catalogueOf(context: BrandContext): Promise<BrandCatalogue> {
  const { tenant } = context;
  const source = await sourceGames(context);
  const key = selectionKeys.get(tenant) ?? JSON.stringify(selectionOf(tenant));
  selectionKeys.set(tenant, key);
  const ofSource =
    selected.get(source) ??
    new LRUCache({ max: 300, memoMethod: (json) => select(source, JSON.parse(json) as Selection) });
  selected.set(source, ofSource);
  return ofSource.memo(key);
}
