import type { JsonPath } from '@/shared/tenant/findings';
import { SITE_MENUS, type SiteMenuName } from '@/shared/tenant/menus';
import { isInside } from '../form/field-props';
import { useDraft } from '../state/use-draft';
import { useView } from '../state/use-view';
import { mainMenuOf } from './add-to-menu';
import type { RowPlace } from './edit-rows';
import type { MenuRow } from './menu-rows';

/** The view's item is a menu's name, then the place of the row that is open: "footer.1.3". */
export const itemFor = (menu: SiteMenuName, place: readonly number[] = []): string =>
  [menu, ...place].join('.');

export function useMenuName(): SiteMenuName {
  const [name] = (useView().item ?? '').split('.');
  const main = useDraft(({ files }) => mainMenuOf(files));
  return SITE_MENUS.find((each) => each === name) ?? main;
}

export function placesOf(rows: readonly MenuRow[]): [RowPlace, MenuRow][] {
  return rows.flatMap((row, index): [RowPlace, MenuRow][] => [
    [[index], row],
    ...(row.rows ?? []).map((inner, at): [RowPlace, MenuRow] => [[index, at], inner]),
  ]);
}

export const pathIn = (menu: SiteMenuName, { path = [] }: MenuRow): JsonPath => ['menus', menu, ...path];

/** The row that the view has open or, after a link from elsewhere, the one that holds the view's field. */
export function useOpenPlace(menu: SiteMenuName, rows: readonly MenuRow[]): RowPlace | undefined {
  const { item, field } = useView();
  const places = placesOf(rows);
  const [place] =
    places.find(([each]) => itemFor(menu, each) === item) ??
    places.reverse().find(([, row]) => row.path && isInside(field, pathIn(menu, row))) ??
    [];
  return place;
}
