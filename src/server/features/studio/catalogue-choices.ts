import { catalogueOf } from '@/server/features/games/public';
import type { Handler } from '@/server/platform/http/feature';
import { foldForSearch } from '@/shared/name-search';

const MAX_CHOICES = 30;

export const catalogueChoices: Handler<'catalogueChoices'> = async (
  { list = 'games', search = '', value },
  context,
) => {
  const catalogue = await catalogueOf(context);
  if (list === 'games') {
    const games =
      value === undefined ? (search ? catalogue.search(search) : catalogue.games) : [catalogue.byCode(value)];
    return games
      .slice(0, MAX_CHOICES)
      .flatMap((game) => (game ? { value: game.gameCode, label: game.name, detail: game.vendorName } : []));
  }
  const names =
    list === 'vendors'
      ? Object.entries(catalogue.vendors.mappingVendor)
      : [...new Set(catalogue.games.flatMap(({ tags = [] }) => tags))].map((tag) => [tag, tag] as const);
  return names
    .filter(([code, name]) =>
      value === undefined ? foldForSearch(name).includes(foldForSearch(search)) : code === value,
    )
    .slice(0, MAX_CHOICES)
    .map(([code, label]) => ({ value: code, label }));
};
