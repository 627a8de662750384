import type { QueryClient } from '@tanstack/react-query';

const POLL_MS = 40;
const MAX_WAIT_MS = 5000;

export const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

/** A first page arrives in steps, as each part asks for its data. The Studio keeps it covered until they have stopped. */
export async function untilWhole(queries: QueryClient): Promise<void> {
  const isBusy = (): boolean =>
    queries.isFetching() > 0 || !document.documentElement.hasAttribute('data-ready');
  const endMs = performance.now() + MAX_WAIT_MS;
  for (let quietPolls = 0; quietPolls < 2 && performance.now() < endMs;) {
    await pause(POLL_MS);
    quietPolls = isBusy() ? 0 : quietPolls + 1;
  }
}
