import type { Runtime } from '@/client/runtime/runtime';
import { setMember } from '@/client/runtime/session';

const CHECK_EVERY_MS = 60_000;

/** Tells the server while the member is active, and notices when it has signed them out. Returns how to stop. */
export function watchSession(runtime: Runtime): () => void {
  const { api, store } = runtime;
  const watching = new AbortController();
  let wasActive = false;
  const ask = async (): Promise<void> => {
    const { token } = store.getState();
    if (!wasActive) return void (await api('checkSession', {}));
    wasActive = false;
    const member = await api('memberInfo', {});
    if (store.getState().token === token) setMember(runtime, member);
  };
  // The client itself acts on an expired token, and any other failure can wait for the next check.
  const check = (): void => void (document.hidden || ask().catch(() => undefined));
  for (const type of ['pointerdown', 'keydown', 'wheel'])
    addEventListener(type, () => (wasActive = true), { signal: watching.signal, passive: true });
  document.addEventListener('visibilitychange', check, { signal: watching.signal });
  const timer = setInterval(check, CHECK_EVERY_MS);
  return () => {
    watching.abort();
    clearInterval(timer);
  };
}
