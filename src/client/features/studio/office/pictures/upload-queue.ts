import { createStore } from 'zustand';

export interface Upload {
  id: number;
  name: string;
  /** How much has been sent, from 0 to 1. */
  share: number;
  failure?: string;
  /** Set if the failure was not the file's fault. */
  retry?: () => void;
}

/** It is outside any component, so that an upload goes on when its dialog closes. */
export const uploadQueue = createStore<{ uploads: Upload[] }>(() => ({ uploads: [] }));

let [lastId, turn] = [0, Promise.resolve()];

function update(id: number, facts: Omit<Upload, 'id' | 'name'>): void {
  uploadQueue.setState(({ uploads }) => ({
    uploads: uploads.map((each) => (each.id === id ? { id, name: each.name, ...facts } : each)),
  }));
}

export function dismissUpload(id: number): void {
  uploadQueue.setState(({ uploads }) => ({ uploads: uploads.filter((each) => each.id !== id) }));
}

/** Runs `send` once those before it are done, so that the first picture can be used soonest. */
export function enqueueUpload(
  name: string,
  send: (onProgress: (share: number) => void) => Promise<void>,
  isWorthRetrying: (error: unknown) => boolean,
): void {
  const id = ++lastId;
  uploadQueue.setState(({ uploads }) => ({ uploads: [...uploads, { id, name, share: 0 }] }));
  const start = (): void => {
    update(id, { share: 0 });
    turn = turn
      .then(() => send((share) => update(id, { share })))
      .then(
        () => dismissUpload(id),
        (error: unknown) => {
          const failure = error instanceof Error ? error.message : String(error);
          update(id, { share: 0, failure, retry: isWorthRetrying(error) ? start : undefined });
        },
      );
  };
  start();
}
