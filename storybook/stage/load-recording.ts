import type { Choice } from '../choice';
import { type Recording, recordingPath } from '../recording';

/** Storybook reloads its frame if a story is left while it loads, so only the first visit should wait. */
const loaded = new Map<string, Recording>();

async function fetchRecording(path: string): Promise<Recording> {
  // Revalidated, so that a newer build at the same address never meets an older recording.
  const response = await fetch(`.${path}`, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`There is no recording at ${path}`);
  return (await response.json()) as Recording;
}

export async function loadRecording({ tenantId, language }: Choice): Promise<Recording> {
  const path = recordingPath(tenantId, language);
  const recording = loaded.get(path) ?? (await fetchRecording(path));
  loaded.set(path, recording);
  return recording;
}
