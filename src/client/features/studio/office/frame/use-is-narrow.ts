import { useSyncExternalStore } from 'react';
import { from } from '@/client/ui/tokens';

const wide = (): MediaQueryList => matchMedia(from.desktop.replace('@media ', ''));

export const isNarrow = (): boolean => !wide().matches;

function onChange(notify: () => void): () => void {
  const query = wide();
  query.addEventListener('change', notify);
  return () => query.removeEventListener('change', notify);
}

/** Whether the panel and the canvas have to take turns. */
export function useIsNarrow(): boolean {
  return useSyncExternalStore(onChange, isNarrow);
}
