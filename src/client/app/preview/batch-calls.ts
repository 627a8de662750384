import { hashKey } from '@tanstack/react-query';
import { ApiError } from '@/shared/api/api-error';
import type { Api } from '@/shared/api/endpoints';
import { copyJson } from '@/shared/copy-json';
import { MAX_CALLS } from '@/shared/features/studio/canvas';
import type { PreviewCall, SitePreview } from '@/shared/features/studio/endpoints/previews';

interface Batch {
  calls: Map<string, PreviewCall>;
  reply: Promise<SitePreview>;
}

/** Sends the calls of one moment together, so that their answers are of one version and are drawn at once. */
export function batchCalls(send: (calls: PreviewCall[]) => Promise<SitePreview>): Api {
  let open: Batch | undefined;

  function startBatch(): Batch {
    const calls: Batch['calls'] = new Map();
    const reply = new Promise((done) => setTimeout(done)).then(() => {
      if (open?.calls === calls) open = undefined;
      return send([...calls.values()]);
    });
    return { calls, reply };
  }

  return (async (name, input) => {
    if (!open || open.calls.size >= MAX_CALLS) open = startBatch();
    const { calls, reply } = open;
    const key = hashKey([name, input]);
    calls.set(key, { name, input });

    const { answers } = await reply.catch((error: unknown) => {
      // It comes from the back office's window, so it is no instance of this one's classes.
      throw new ApiError(0, 'network', (error as Error).message);
    });
    const { value, refusal } = answers[[...calls.keys()].indexOf(key)] ?? {};
    if (refusal) throw new ApiError(refusal.status, refusal.errorCode, refusal.message);
    // TanStack Query keeps the unchanged parts of an answer only if it is made of this window's objects.
    return copyJson(value);
  }) as Api;
}
