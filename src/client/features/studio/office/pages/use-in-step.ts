import { useLayoutEffect } from 'react';
import { normalPath } from '@/shared/pages/page-path';
import { schemaOf } from '@/shared/site/site-files';
import { useStudioSession } from '../state/studio-context';
import type { View } from '../state/view-store';
import { useEditor } from './editor-store';
import { blockItem, readItem, SECTION_ID } from './items';
import { pageAt } from './open-page';
import { pageFilesOf } from './site/addresses';
import { followBlock } from './tree/block-edits';
import { keyOfPath, nodeAround, treeOf } from './tree/block-lists';
import { blocksOf } from './use-page';

/** Keeps the canvas on the page of what is open, and the selection on its block when others move around it. */
export function useInStep(): void {
  const { view, draft, info } = useStudioSession();
  useLayoutEffect(() => {
    const { setView } = view.getState();
    const onView = ({ section, item, page }: View, before?: View): void => {
      const { address } = readItem(item);
      if (page !== before?.page) useEditor.setState({ adding: undefined, hovered: undefined });
      if (section !== SECTION_ID || !address || normalPath(address) === normalPath(page)) return;
      setView(item === before?.item ? { item: undefined } : { page: address });
    };
    onView(view.getState());
    const stops = [
      view.subscribe(onView),
      draft.subscribe(({ files }, { files: before }) => {
        const { page } = view.getState();
        if (files === before || pageAt(page, files) || !pageAt(page, before)) return;
        // An undo or a colleague has taken the page away. If it only moved, it is the one that is new.
        const [moved] = [...pageFilesOf(files)].find(([, file]) => !(file in before)) ?? [];
        setView({ page: moved ?? '/' });
      }),
      draft.subscribe(({ files }, { files: filesBefore }) => {
        const { address, path } = readItem(view.getState().item);
        const page = files !== filesBefore && address && pageAt(address, filesBefore);
        const root = page && schemaOf(info.schemas, page.file);
        if (!path || !page || !root) return;
        const [before, after] = [
          blocksOf(page, filesBefore, info.defaults),
          blocksOf(page, files, info.defaults),
        ];
        const was = before !== after && nodeAround(treeOf(before, root), path)?.path;
        if (!was) return;
        const now = followBlock(before, after, root, was);
        if (!now || keyOfPath(now) !== keyOfPath(was)) setView({ item: now && blockItem(page.address, now) });
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [view, draft, info]);
}
