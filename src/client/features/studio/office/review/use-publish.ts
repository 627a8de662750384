import { useMutation } from '@tanstack/react-query';
import { deepEqual } from 'fast-equals';
import { useEffect, useState } from 'react';
import { isOutcomeUnknown } from '@/client/runtime/forms/request-key';
import { useRuntime } from '@/client/runtime/runtime';
import { useStudioSession } from '../state/studio-context';

/** What was on the screen when Publish was pressed. It outlives the draft, which a new one replaces. */
export interface Attempt {
  id: string;
  version: string;
  confirmation: string;
  page: string;
}

export interface Publishing {
  publish: (attempt: Attempt) => void;
  isBusy: boolean;
  done?: Attempt & { revision: string };
  /** No answer came. Publishing the same version again does it once at most. */
  inDoubt?: Attempt;
  refusal?: string;
  forget: () => void;
}

export function usePublish(): Publishing {
  const { api } = useRuntime();
  const { draft } = useStudioSession();
  const { mutate, isPending, data, error, variables, reset } = useMutation({
    mutationFn: async (attempt: Attempt) => ({
      ...attempt,
      ...(await api('publishDraft', { id: attempt.id, version: attempt.version })),
    }),
    retry: (failures, cause) => failures < 1 && isOutcomeUnknown(cause),
    // A publish that waited for the connection would go out when nobody expects it.
    networkMode: 'always',
    onSettled: () => void draft.getState().refresh(),
  });
  return {
    publish: mutate,
    isBusy: isPending,
    done: data,
    forget: reset,
    ...(error && (isOutcomeUnknown(error) ? { inDoubt: variables } : { refusal: error.message })),
  };
}

/** What others have done since the review was opened or last read, and the way to mark it as read. */
export function useNews(): [news: { text: string; isClosed?: boolean } | undefined, markRead: () => void] {
  const { draft } = useStudioSession();
  const [news, setNews] = useState<ReturnType<typeof useNews>[0]>();
  useEffect(
    () =>
      draft.subscribe((now, was) => {
        if (now.status !== 'open')
          setNews({ text: `This draft has just been ${now.status}.`, isClosed: true });
        // The reviewer's own edits show before the version moves.
        if (now.id !== was.id || now.version === was.version) return;
        if (!deepEqual(now.live, was.live))
          setNews({ text: 'The live site changed while you were reviewing.' });
        else if (!deepEqual(now.files, was.files))
          setNews({ text: `${now.editors[0] ?? 'Someone'} changed this draft while you were reviewing.` });
      }),
    [draft],
  );
  return [news, () => setNews(undefined)];
}
