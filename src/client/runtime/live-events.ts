import { createParser } from 'eventsource-parser';
import calls from '@/shared/api/calls.generated.json';
import { EVENTS_PATH, HEARTBEAT_MS } from '@/shared/api/live-events';
import { refetchQueries } from './refetch-queries';
import type { Runtime } from './runtime';

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;

/** On "ready" every topic is refetched, since events may have been missed. */
function refresh({ queries }: Runtime, event: string): void {
  void refetchQueries(queries, {
    queryKey: ['member'],
    predicate({ queryKey }) {
      const call = calls[queryKey[2] as keyof typeof calls];
      return 'topic' in call && (event === 'ready' || event === call.topic);
    },
  });
}

/** With fetch, because an EventSource cannot send the token. Resolves to the status once the stream has ended. */
async function readStream(
  token: string,
  stop: AbortSignal,
  onEvent: (event: string) => void,
): Promise<number> {
  const connection = new AbortController();
  const drop = (): void => connection.abort();
  stop.addEventListener('abort', drop, { signal: connection.signal });
  let silence = setTimeout(drop, HEARTBEAT_MS * 2);
  try {
    const response = await fetch(EVENTS_PATH, {
      headers: { Authorization: `Bearer ${token}` },
      signal: connection.signal,
    });
    const reader = response.ok ? response.body?.getReader() : undefined;
    const decoder = new TextDecoder();
    const parser = createParser({ onEvent: ({ data }) => onEvent(data) });
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      clearTimeout(silence);
      silence = setTimeout(drop, HEARTBEAT_MS * 2);
      parser.feed(decoder.decode(chunk.value, { stream: true }));
    }
    return response.status;
  } catch {
    return 0;
  } finally {
    clearTimeout(silence);
    drop();
  }
}

async function keepConnected(runtime: Runtime, token: string, stop: AbortSignal): Promise<void> {
  let waitMs = FIRST_RETRY_MS;
  const onEvent = (event: string): void => {
    waitMs = FIRST_RETRY_MS;
    refresh(runtime, event);
  };
  while (!stop.aborted) {
    // After a 401, an ordinary call renews or ends the session.
    if ((await readStream(token, stop, onEvent)) === 401)
      return void runtime.api('checkSession', {}).catch(() => undefined);
    // With jitter, so that a node's restart does not bring every browser back at once.
    await new Promise((done) => setTimeout(done, waitMs * (0.5 + Math.random())));
    waitMs = Math.min(waitMs * 2, LAST_RETRY_MS);
  }
}

/** Keeps a member's data fresh until `until` aborts. A hidden tab disconnects: connections per host are few. */
export function followEvents(runtime: Runtime, token: string, until: AbortSignal): void {
  let visible = new AbortController();
  const update = (): void => {
    visible.abort();
    visible = new AbortController();
    if (!document.hidden && !until.aborted) void keepConnected(runtime, token, visible.signal);
  };
  document.addEventListener('visibilitychange', update, { signal: until });
  until.addEventListener('abort', update);
  update();
}
