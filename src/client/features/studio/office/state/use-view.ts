import { useStore } from 'zustand';
import { useStudioSession } from './studio-context';
import type { ViewState } from './view-store';

export function useView(): ViewState {
  return useStore(useStudioSession().view);
}
