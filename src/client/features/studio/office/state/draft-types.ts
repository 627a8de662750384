import type { Static } from '@sinclair/typebox';
import type { StoreApi } from 'zustand';
import type { draftEndpoints, DraftState } from '@/shared/features/studio/endpoints/drafts';
import type { Clash } from '@/shared/site/merge-sites';
import type { SiteFiles } from '@/shared/site/site-files';
import type { JsonPath } from '@/shared/tenant/findings';

type Calls = Pick<typeof draftEndpoints, 'drafts' | 'draft' | 'createDraft' | 'saveDraft'>;

export type DraftApi = <N extends keyof Calls>(
  name: N,
  input: Static<Calls[N]['request']>,
) => Promise<Static<Calls[N]['response']>>;

/** What a save carries besides files. */
interface SaveExtras {
  name?: string;
  settled?: { file: string; path: string[] }[];
}

/** A save whose answer has not come. It is sent again as it is, so that the server can tell a repeat. */
interface SentSave {
  saveId: string;
  files: SiteFiles;
  extras: SaveExtras;
}

export interface DraftData extends Omit<DraftState, 'content'> {
  live: SiteFiles;
  /** The whole site as the server has it at `version`. */
  saved: SiteFiles;
  /** The whole site, with the edits that are not yet saved. */
  files: SiteFiles;
  extras: SaveExtras;
  sent?: SentSave;
  /** Unsaved values that a colleague has changed too. Nothing is saved until each is decided. */
  editorClashes: Clash[];
  /** The id of the draft that takes over, once this one has been published or discarded. */
  nextId?: string;
  saveState: 'saved' | 'saving' | 'offline' | 'refused' | 'clash';
  /** The server's reason, while the state is `refused`. */
  refusal?: string;
  /** Whether the browser's storage has the unsaved edits. */
  isKept: boolean;
  /** Who last changed the draft from elsewhere while it was open here. */
  lastJoined?: { editor: string };
  /** Something that happened by itself, which the editor should be told. */
  notice?: { text: string; isAboutPublish?: boolean };
}

export interface EditOptions {
  /** Names the edit on the Undo button, as in "Remove the banner". */
  label?: string;
  /**
   * Whether quick edits in a row are one undo step: those of one value, or those that give the same string. By default
   * they are if the value is a text or a number.
   */
  coalesce?: boolean | string;
}

export interface Draft extends DraftData {
  canUndo: boolean;
  canRedo: boolean;
  undoLabel?: string;
  redoLabel?: string;
  /** `undefined` removes the value. */
  edit: (file: string, path: JsonPath, value: unknown, options?: EditOptions) => void;
  /** Replaces whole files in one undo step. `null` removes one. */
  editFiles: (files: SiteFiles, label?: string) => void;
  undo: () => void;
  redo: () => void;
  rename: (name: string) => void;
  /** Decides one of `editorClashes`, or one of `clashes` with the live site. */
  settle: (clash: Clash, choice: 'mine' | 'theirs') => void;
  dropUnsaved: () => void;
  /** Resolves with the version once everything is saved. Rejects, with a message to show, if it cannot be now. */
  flush: () => Promise<string>;
  /** Asks the server for news at once. After a publish, this moves on to a new draft. */
  refresh: () => Promise<void>;
}

export type DraftStore = StoreApi<Draft>;
