import { arrayMove } from '@dnd-kit/sortable';
import type { MenuRow } from './menu-rows';

/** A row's index, after its group's if it is in one. */
export type RowPlace = readonly [number] | readonly [number, number];

/** A row that someone has edited or placed is written out. Its true path is known only once it has been. */
export const named = (row: MenuRow): MenuRow => ({ ...row, path: row.path ?? [] });

export function rowAt(rows: readonly MenuRow[], [index, inner]: RowPlace): MenuRow | undefined {
  return inner === undefined ? rows[index] : rows[index]?.rows?.[inner];
}

/** Puts any number of rows in the place of one. A group that is left empty goes, since none may be. */
export function replaceRow(
  rows: readonly MenuRow[],
  [index, inner]: RowPlace,
  ...others: MenuRow[]
): MenuRow[] {
  return rows.flatMap((row, at) => {
    if (at !== index) return row;
    if (inner === undefined) return others;
    const kept = replaceRow(row.rows ?? [], [inner], ...others);
    return kept.length > 0 ? { ...row, rows: kept } : [];
  });
}

/** Moves a row among those of its group, or of the menu itself. */
export function moveRow(rows: readonly MenuRow[], from: RowPlace, to: number): MenuRow[] {
  const [index, inner] = from;
  if (inner !== undefined)
    return rows.map((row, at) =>
      at === index ? { ...row, rows: moveRow(row.rows ?? [], [inner], to) } : row,
    );
  return arrayMove(
    rows.map((row, at) => (at === index ? named(row) : row)),
    index,
    to,
  );
}

/** Moves a row to the end of another group or, without one, to just after the group that it is in. */
export function moveToGroup(rows: readonly MenuRow[], from: RowPlace, group?: number): MenuRow[] {
  const moved = rowAt(rows, from);
  if (!moved || moved.rows || from[0] === group) return [...rows];
  if (group === undefined && from.length === 1) return [...rows];
  return rows.flatMap((row, at) => {
    if (at === group) return { ...row, rows: [...(row.rows ?? []), named(moved)] };
    if (at !== from[0]) return row;
    const left = replaceRow([row], from.length === 1 ? [0] : [0, from[1]]);
    return group === undefined ? [...left, named(moved)] : left;
  });
}

/** Makes a group around a row of the menu itself. */
export function groupRow(rows: readonly MenuRow[], index: number, label: string): MenuRow[] {
  return rows.map((row, at) =>
    at === index && !row.rows ? named({ item: { label }, rows: [named(row)] }) : row,
  );
}

/** Changes a row's keys. `undefined` removes one. */
export function changeRow(rows: readonly MenuRow[], place: RowPlace, keys: MenuRow['item']): MenuRow[] {
  const row = rowAt(rows, place);
  if (!row) return [...rows];
  const entries = Object.entries<unknown>({ ...row.item, ...keys }).filter(
    ([, value]) => value !== undefined,
  );
  return replaceRow(rows, place, named({ ...row, item: Object.fromEntries(entries) }));
}
