import { deepEqual } from 'fast-equals';
import type { DraftState } from '@/shared/features/studio/endpoints/drafts';
import { changedFiles, placeKey } from '@/shared/site/changes';
import { mergeSites } from '@/shared/site/merge-sites';
import { type SiteFiles, type SiteSchemas, withFiles } from '@/shared/site/site-files';
import type { DraftData } from './draft-types';

export function differs(before: SiteFiles, after: SiteFiles): boolean {
  return before !== after && Object.keys(changedFiles(before, after)).length > 0;
}

export function hasUnsaved({ saved, files, extras, sent, editorClashes }: DraftData): boolean {
  return Boolean(sent) || editorClashes.length > 0 || Object.keys(extras).length > 0 || differs(saved, files);
}

/** `next`, made of the objects of `old` where they are equal, so that only what has changed is drawn again. */
function sharing(old: SiteFiles, next: SiteFiles): SiteFiles {
  return differs(old, next) ? withFiles(old, changedFiles(old, next)) : old;
}

export function openedDraft({ content, ...draft }: DraftState): DraftData {
  const live = content?.live ?? {};
  const saved = withFiles(live, content?.edited ?? {});
  return {
    ...draft,
    live,
    saved,
    files: saved,
    extras: {},
    editorClashes: [],
    saveState: 'saved',
    isKept: true,
  };
}

/** The state after an answer of the server. `base` is the last site that the local edits and the answer both come from. */
export function joined(
  schemas: SiteSchemas,
  state: DraftData,
  { content, ...draft }: DraftState,
  base: SiteFiles,
): Partial<DraftData> {
  const saved = content ? sharing(base, withFiles(content.live, content.edited)) : base;
  const { site, clashes } = mergeSites(schemas, base, state.files, saved);
  const settled = new Set(state.extras.settled?.map(placeKey));
  return {
    approvedBy: undefined,
    ...draft,
    name: state.extras.name ?? draft.name,
    problems: deepEqual(state.problems, draft.problems) ? state.problems : draft.problems,
    clashes: draft.clashes.filter((clash) => !settled.has(placeKey(clash))),
    live: content ? sharing(state.live, content.live) : state.live,
    saved,
    files: sharing(state.files, site),
    editorClashes: clashes,
  };
}
