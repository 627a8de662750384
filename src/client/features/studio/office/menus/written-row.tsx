import { type ReactNode, useMemo } from 'react';
import type { SiteFiles } from '@/shared/site/site-files';
import type { JsonPath } from '@/shared/tenant/findings';
import type { MenuItemFile } from '@/shared/tenant/schemas/menus';
import { derivedDraft } from '../state/derived-draft';
import type { DraftStore } from '../state/draft-types';
import { withValueIn } from '../state/site-values';
import { StudioContext, useStudioSession } from '../state/studio-context';
import { LAYOUT_FILE } from './add-to-menu';
import { changeRow, rowAt, type RowPlace } from './edit-rows';
import { listOf, rowsOf } from './menu-rows';
import { pathIn } from './selection';
import type { MenuEditor } from './use-menu';

/** A draft that seems to have `list` at `at`. The first edit inside it writes the whole list, as one step. */
function seemingDraft(draft: DraftStore, at: JsonPath, list: MenuItemFile[]): DraftStore {
  const withList = (files: SiteFiles): SiteFiles =>
    withValueIn(files, [LAYOUT_FILE, ...at], list) as SiteFiles;
  return derivedDraft(draft, ({ files, live, edit }) => ({
    files: withList(files),
    live: withList(live),
    problems: [],
    edit: (file, path, value, options) =>
      edit(file, at, withValueIn(list, path.slice(at.length), value), options),
  }));
}

interface Props {
  editor: MenuEditor;
  place: RowPlace;
  children: (path: JsonPath) => ReactNode;
}

/** Gives a form the path of a row in layout.json. A built-in entry has none until it is edited, and opening it is no edit. */
export function WrittenRow({ editor, place: [index, inner], children }: Props): ReactNode {
  const session = useStudioSession();
  const [scope, path] = useMemo(() => {
    const { name, rows, usual, takesUsual } = editor;
    const place: RowPlace = inner === undefined ? [index] : [index, inner];
    const row = rowAt(rows, place);
    if (row?.path) return [session, pathIn(name, row)];
    const list = listOf(changeRow(rows, place, {}), usual, takesUsual);
    const written = rowAt(rowsOf(list, usual), place);
    return [
      { ...session, draft: seemingDraft(session.draft, ['menus', name], list) },
      written && pathIn(name, written),
    ];
  }, [session, editor, index, inner]);
  return path && <StudioContext value={scope}>{children(path)}</StudioContext>;
}
