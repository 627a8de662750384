import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useStaffSession } from '@/client/runtime/office/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import type { StudioInfo } from '@/shared/features/studio/endpoints/drafts';
import type { DraftStore } from './draft-types';
import { hasUnsaved } from './join-draft';
import { openDraft } from './open-draft';

const POLL_MS = 2000;

/** Fetches colleagues' edits and repeats failed saves, until the function that it returns is called. */
function keepInStep({ getState }: DraftStore): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let isBusy = false;
  const refresh = (): void => {
    if (isBusy || (document.hidden && !hasUnsaved(getState()))) return;
    isBusy = true;
    void getState()
      .refresh()
      .finally(() => (isBusy = false));
  };
  const warn = (event: Event): void => {
    if (hasUnsaved(getState()) && !getState().isKept) event.preventDefault();
  };
  const timer = setInterval(refresh, POLL_MS);
  addEventListener('online', refresh, { signal });
  document.addEventListener('visibilitychange', refresh, { signal });
  addEventListener('beforeunload', warn, { signal });
  return () => {
    clearInterval(timer);
    listening.abort();
  };
}

/** The open draft, once it has loaded, and a way to open another. */
export function useOpenDraft(
  info: StudioInfo,
  firstId: string | undefined,
): [draft: DraftStore | undefined, open: (id?: string) => void] {
  const { api, store } = useRuntime();
  const { username } = useStaffSession().staff;
  const [state, setState] = useState<{ draft?: DraftStore; error?: Error }>({});
  const { draft, error } = state;
  const lastAsked = useRef(0);

  const open = useCallback(
    async (wanted: { id?: string; blank?: boolean }): Promise<void> => {
      const asked = ++lastAsked.current;
      try {
        await draft?.getState().flush();
      } catch (failure) {
        // What cannot be saved now may be left behind only if the browser's storage has it.
        if (!draft?.getState().isKept) throw failure;
      }
      const next = await openDraft({ api, info, username, storage: () => localStorage }, wanted);
      if (asked === lastAsked.current) setState({ draft: next });
    },
    [api, draft, info, username],
  );
  const openAnother = useCallback(
    (id?: string) =>
      void open({ id, blank: !id }).catch(({ message }: Error) => store.getState().showToast(message)),
    [open, store],
  );
  const openFirst = useEffectEvent(() => open({ id: firstId }));
  useEffect(() => void openFirst().catch((failure: Error) => setState({ error: failure })), []);
  useEffect(() => draft && keepInStep(draft), [draft]);

  if (error) throw error;
  return [draft, openAnother];
}
