import { ApiError } from '@/shared/api/api-error';
import type { DraftState } from '@/shared/features/studio/endpoints/drafts';
import { changedFiles } from '@/shared/site/changes';
import { type SiteFiles, type SiteSchemas, withFiles } from '@/shared/site/site-files';
import type { DraftApi, DraftData, DraftStore } from './draft-types';
import { differs, hasUnsaved, joined } from './join-draft';
import { newId } from './new-id';

export interface DraftSync {
  /** Saves until nothing is left, a clash needs deciding or a call fails. It never rejects. */
  save: () => Promise<void>;
  /** Saves once typing pauses, so that the server and the browser see to the canvas first. */
  saveSoon: () => void;
  /** Tries a failed save again, or else fetches what others have changed. It never rejects. */
  refresh: () => Promise<void>;
}

const TYPING_PAUSE_MS = 300;

/** After these the same call may well succeed: the session is renewed by signing in, and a limit runs out. */
const PASSING_STATUSES = [401, 408, 429];

export function isGone(error: unknown): boolean {
  return error instanceof ApiError && error.status === 404 && error.errorCode !== 'blocked';
}

function isRefusal(error: unknown): error is ApiError {
  if (!(error instanceof ApiError)) return false;
  return error.status >= 400 && error.status < 500 && !PASSING_STATUSES.includes(error.status);
}

export function createDraftSync(
  { getState: get, setState: set }: Pick<DraftStore, 'getState' | 'setState'>,
  api: DraftApi,
  schemas: SiteSchemas,
): DraftSync {
  let running: Promise<void> | undefined;
  let pause: ReturnType<typeof setTimeout> | undefined;

  /** What a closed draft holds is of no more use. The edits that it never got are joined with the next one. */
  function join(draft: DraftState, base: SiteFiles): Partial<DraftData> {
    if (draft.status !== 'open')
      return { status: draft.status, saved: base, nextId: get().nextId ?? newId() };
    const next = joined(schemas, get(), draft, base);
    const [editor] = draft.editors;
    const isByColleague = editor && next.saved !== base && next.live === get().live;
    return isByColleague ? { ...next, lastJoined: { editor } } : next;
  }

  async function sendEdits(): Promise<void> {
    const { id, version, saved, files, extras } = get();
    const sent = get().sent ?? { saveId: newId(), files: changedFiles(saved, files), extras };
    if (!get().sent) set({ sent, extras: {} });
    const { saveId } = sent;
    const reply = await api('saveDraft', { id, version, saveId, files: sent.files, ...sent.extras });
    set({
      ...join(reply.draft, reply.saved ? withFiles(saved, sent.files) : saved),
      sent: undefined,
      // A clash with the live site is not settled unseen, and it may have changed.
      ...(!reply.saved &&
        sent.extras.name !== undefined && { extras: { name: sent.extras.name, ...get().extras } }),
    });
  }

  async function moveOn(id: string): Promise<void> {
    const draft = await api('createDraft', { id, site: get().site });
    const { saved, files, status } = get();
    const moved = differs(saved, files) ? ', with the edits that were not yet saved' : '';
    const text = `The draft has been ${status === 'open' ? 'closed' : status}. You are now in a new one${moved}.`;
    set({ extras: {}, nextId: undefined });
    set({
      ...join(draft, saved),
      id,
      lastJoined: undefined,
      notice: { text, isAboutPublish: status === 'published' && !moved },
    });
  }

  function nextCall(): Promise<void> | undefined {
    const state = get();
    if (state.editorClashes.length > 0) return undefined;
    if (state.nextId && !state.sent) return moveOn(state.nextId);
    return hasUnsaved(state) ? sendEdits() : undefined;
  }

  function failed(error: unknown): Partial<DraftData> {
    if (isGone(error))
      return { saveState: 'offline', status: 'discarded', sent: undefined, nextId: get().nextId ?? newId() };
    if (!isRefusal(error)) return { saveState: 'offline' };
    return { saveState: 'refused', refusal: error.message, sent: undefined };
  }

  async function saveAll(first: Promise<void>): Promise<void> {
    let outcome: Partial<DraftData>;
    try {
      for (let call: Promise<void> | undefined = first; call; call = nextCall()) await call;
      outcome = { saveState: get().editorClashes.length > 0 ? 'clash' : 'saved' };
    } catch (error) {
      outcome = failed(error);
    }
    running = undefined;
    set(outcome);
  }

  function save(): Promise<void> {
    clearTimeout(pause);
    if (running) return running;
    const first = nextCall();
    if (!first) {
      set({ saveState: get().editorClashes.length > 0 ? 'clash' : 'saved' });
      return Promise.resolve();
    }
    running = saveAll(first);
    if (get().saveState !== 'offline') set({ saveState: 'saving' });
    return running;
  }

  function saveSoon(): void {
    clearTimeout(pause);
    pause = setTimeout(() => void save(), TYPING_PAUSE_MS);
    if (get().saveState === 'saved') set({ saveState: 'saving' });
  }

  async function refresh(): Promise<void> {
    await running;
    const { id, version, saveState, nextId } = get();
    if (saveState === 'refused' && hasUnsaved(get())) return;
    if (nextId || hasUnsaved(get())) return save();
    const [answer] = await Promise.allSettled([api('draft', { id, version })]);
    // A save does not wait for this answer, and brings newer news itself.
    if (running || hasUnsaved(get()) || get().id !== id || get().version !== version || get().nextId) return;
    if (answer.status === 'rejected') return set(failed(answer.reason));
    set(join(answer.value, get().saved));
    await save();
  }

  return { save, saveSoon, refresh };
}
