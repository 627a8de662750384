import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Draft } from './draft-types';
import { useStudioSession } from './studio-context';

/** What is selected is compared one level deep, so a selector may return a new object or list of the store's values. */
export function useDraft<T>(select: (draft: Draft) => T): T {
  return useStore(useStudioSession().draft, useShallow(select));
}
