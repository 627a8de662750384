import { createContext, use } from 'react';
import type { StoreApi } from 'zustand';
import type { StudioInfo } from '@/shared/features/studio/endpoints/drafts';
import type { StudioSection } from '../studio-section';
import type { DraftStore } from './draft-types';
import type { ViewState } from './view-store';

export interface StudioSession {
  info: StudioInfo;
  sections: readonly StudioSection[];
  draft: DraftStore;
  view: StoreApi<ViewState>;
  /** Opens another draft of this site, or without an id a new one. */
  openDraft: (id?: string) => void;
}

export const StudioContext = createContext<StudioSession | undefined>(undefined);

/** Its stores are for event handlers, which read the latest state with `getState()`. */
export function useStudioSession(): StudioSession {
  const session = use(StudioContext);
  if (!session) throw new Error('This component belongs in the Studio');
  return session;
}
