const CHUNK_TIMEOUT_MS = 120_000;

/** A script did not arrive: the network is down, or a deploy has replaced it. */
export class ChunkError extends Error {}

export function loadChunk<T>(importModule: () => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new ChunkError('A script took too long to load')),
      CHUNK_TIMEOUT_MS,
    );
    importModule()
      .then(resolve, (cause: unknown) => reject(new ChunkError('A script failed to load', { cause })))
      .finally(() => clearTimeout(timer));
  });
}
