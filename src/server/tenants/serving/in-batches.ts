/** How many brands are read at once, and vetted or recorded by one statement. */
const BATCH_SIZE = 25;

/**
 * Two batches are under way at a time, so that the database works on one while this process works on the other.
 * After a failure none is started, and the other ends first, so that a retry never overlaps it.
 */
export async function inBatches<T, R>(items: readonly T[], work: (batch: T[]) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  const errors: unknown[] = [];
  let taken = 0;
  const takeTurns = async (): Promise<void> => {
    while (errors.length === 0 && taken * BATCH_SIZE < items.length) {
      const index = taken++;
      results[index] = await work(items.slice(index * BATCH_SIZE, taken * BATCH_SIZE));
    }
  };
  await Promise.all(
    [takeTurns(), takeTurns()].map((lane) => lane.catch((error: unknown) => errors.push(error))),
  );
  if (errors.length > 0) throw errors[0];
  return results;
}
