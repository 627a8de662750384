import fastq from 'fastq';

/** Returns a function that runs the work it is given, in order and at most so many at a time. */
export function limitConcurrency(atOnce: number): <T>(work: () => Promise<T>) => Promise<T> {
  const queue = fastq.promise((work: () => Promise<unknown>) => work(), atOnce);
  return <T>(work: () => Promise<T>) => queue.push(work) as Promise<T>;
}
