/** How many tenants are read at once, and checked or recorded by one statement. */
const BATCH_SIZE = 25;

/** Runs a step of a batch once the batch before it has run its own, or has ended. */
type InOrder = <R>(step: () => R) => Promise<R>;

/**
 * Two batches are under way at a time, so that the database works on one while this process works on the other.
 * After a failure none is started, and the other ends first, so that a retry never overlaps it.
 */
export async function inBatches<T, R>(
  items: readonly T[],
  work: (batch: T[], inOrder: InOrder) => Promise<R>,
): Promise<R[]> {
  const results: R[] = [];
  const errors: unknown[] = [];
  let started = 0;
  let lastTurn = Promise.resolve();

  async function runBatch(index: number): Promise<void> {
    const turnBefore = lastTurn;
    let endTurn: (after: Promise<void>) => void;
    lastTurn = new Promise((resolve) => (endTurn = resolve));
    const inOrder: InOrder = (step) => turnBefore.then(step).finally(() => endTurn(turnBefore));
    results[index] = await work(items.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE), inOrder).finally(
      () => endTurn(turnBefore),
    );
  }
  async function runWorker(): Promise<void> {
    while (errors.length === 0 && started * BATCH_SIZE < items.length) await runBatch(started++);
  }

  await Promise.all(
    [runWorker(), runWorker()].map((worker) => worker.catch((error: unknown) => errors.push(error))),
  );
  if (errors.length > 0) throw errors[0];
  return results;
}
