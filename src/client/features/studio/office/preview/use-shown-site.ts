import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useRuntime } from '@/client/runtime/runtime';
import type { Input } from '@/shared/api/endpoints';
import type { CanvasPage, ShownSite } from '@/shared/features/studio/canvas-page';

type Subject = Omit<Input<'previewSite'>, 'calls' | 'withLook'>;

interface Showing {
  shown?: ShownSite;
  /** Why the last attempt failed. The page stays as it was. */
  failure?: string;
  retry: () => void;
}

const RETRY_MS = 3000;

/** Keeps the frame's page showing `subject`. Edits made while one is on its way are sent as one. */
export function useShownSite(page: CanvasPage | undefined, subject: Subject, version?: string): Showing {
  const { api } = useRuntime();
  const [outcome, setOutcome] = useState<Omit<Showing, 'retry'> & { page?: CanvasPage }>({});
  const queue = useRef<{ busy?: CanvasPage; next?: () => void }>({});
  const [attempt, setAttempt] = useState(0);
  const retry = (): void => setAttempt((count) => count + 1);

  const show = useEffectEvent((target: CanvasPage) => {
    const line = queue.current;
    const send = (): void => {
      [line.busy, line.next] = [target, undefined];
      void target
        .show(
          (calls, withLook) => api('previewSite', { ...subject, calls, withLook }),
          subject.persona !== 'guest',
        )
        .then(
          (shown) => setOutcome({ page: target, shown }),
          (error: unknown) => setOutcome((last) => ({ ...last, failure: (error as Error).message })),
        )
        .finally(() => {
          if (line.busy !== target) return;
          line.busy = undefined;
          line.next?.();
        });
    };
    if (line.busy === target) line.next = send;
    else send();
  });

  const { site, draft, revision, files, familyOnTop, language, persona } = subject;
  const facts = subject.facts?.join();
  useEffect(() => {
    if (page) show(page);
  }, [page, site, draft, revision, files, familyOnTop, language, persona, facts, version, attempt]);

  useEffect(() => {
    if (!outcome.failure) return;
    const timer = setTimeout(retry, RETRY_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  return { shown: outcome.page === page ? outcome.shown : undefined, failure: outcome.failure, retry };
}
