import { createStore } from 'zustand';
import { ApiError } from '@/shared/api/api-error';
import type { StudioInfo } from '@/shared/features/studio/endpoints/drafts';
import { applyChanges, placeKey } from '@/shared/site/changes';
import { type SiteFiles, withFiles } from '@/shared/site/site-files';
import { createDraftSync } from './draft-sync';
import type { Draft, DraftApi, DraftData, DraftStore } from './draft-types';
import { differs } from './join-draft';
import { withEdit } from './site-values';
import { reverted, type UndoStep, withStep } from './undo-history';

const NOT_SAVED = {
  offline: 'Your latest edits are not saved yet, because the server cannot be reached.',
  clash: 'First decide between your edits and those of your colleague.',
};

/** One open draft. Edits show at once and are saved in the background, one request at a time. */
export function createDraftStore(
  api: DraftApi,
  { schemas, defaults }: Pick<StudioInfo, 'schemas' | 'defaults'>,
  opened: DraftData,
): DraftStore {
  const steps: Record<'undo' | 'redo', UndoStep[]> = { undo: [], redo: [] };

  return createStore<Draft>((set, get, store) => {
    const sync = createDraftSync(store, api, schemas);

    function update(changes: Partial<DraftData>, isTyped = false): void {
      const [undo, redo] = [steps.undo.at(-1), steps.redo.at(-1)];
      set({ ...changes, canUndo: !!undo, canRedo: !!redo, undoLabel: undo?.label, redoLabel: redo?.label });
      if (isTyped) sync.saveSoon();
      else void sync.save();
    }

    function commit(after: SiteFiles, label?: string, key?: string, also?: Partial<DraftData>): void {
      const before = get().files;
      if (!differs(before, after)) return also && update(also);
      steps.undo = withStep(steps.undo, { before, after, label, key, atMs: Date.now() });
      steps.redo = [];
      update({ ...also, files: after }, key !== undefined);
    }

    function travel(from: UndoStep[], to: UndoStep[]): void {
      const step = from.pop();
      if (!step) return;
      const before = get().files;
      const { site: after, isWhole } = reverted(schemas, step, before);
      if (differs(before, after)) to.push({ before, after, label: step.label, atMs: step.atMs });
      const text = 'Someone else has changed that since, so their version stays.';
      update({ files: after, ...(!isWhole && { notice: { text } }) });
    }

    store.subscribe(({ id }, previous) => {
      if (id === previous.id) return;
      steps.undo = [];
      steps.redo = [];
      set({ canUndo: false, canRedo: false, undoLabel: undefined, redoLabel: undefined });
    });

    return {
      ...opened,
      canUndo: false,
      canRedo: false,
      edit(file, path, value, { label, coalesce = ['string', 'number'].includes(typeof value) } = {}) {
        const key = coalesce === true ? JSON.stringify([file, ...path]) : coalesce || undefined;
        commit(withEdit({ ...get(), defaults }, file, path, value), label, key);
      },
      editFiles: (files, label) => commit(withFiles(get().files, files), label),
      undo: () => travel(steps.undo, steps.redo),
      redo: () => travel(steps.redo, steps.undo),
      rename: (name) => update({ name, extras: { ...get().extras, name } }),
      settle(clash, choice) {
        const { file, path, theirs } = clash;
        const { files, editorClashes, clashes, extras } = get();
        const isOther = (other: typeof clash): boolean => placeKey(other) !== placeKey(clash);
        const decided = editorClashes.includes(clash)
          ? { editorClashes: editorClashes.filter(isOther) }
          : {
              clashes: clashes.filter(isOther),
              extras: { ...extras, settled: [...(extras.settled ?? []), { file, path: [...path] }] },
            };
        const site =
          choice === 'mine' ? files : applyChanges(schemas, files, [{ file, path, value: theirs }]);
        commit(site, 'Take theirs', undefined, decided);
      },
      dropUnsaved: () => commit(get().saved, 'Drop unsaved edits', undefined, { extras: {} }),
      async flush() {
        await sync.save();
        const { saveState, version, refusal = '' } = get();
        if (saveState === 'saving') return get().flush();
        if (saveState === 'saved') return version;
        throw new ApiError(409, 'draft_not_saved', saveState === 'refused' ? refusal : NOT_SAVED[saveState]);
      },
      refresh: sync.refresh,
    };
  });
}
