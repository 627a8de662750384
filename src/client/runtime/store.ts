import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Output } from '@/shared/api/endpoints';
import { GUEST, type Viewer } from '@/shared/tenant/gate';
import type { ModalRequest } from './manifest';

/** Whoever is signed in. */
export type Member = Output<'memberInfo'>;

export type OpenModal = ModalRequest & {
  /** Where signing in leads, from this modal or one that takes its place: a link, or `here` for the page beneath. */
  returnTo?: string;
  /** No other modal may take its place. */
  isPinned?: boolean;
};

/** A target that opens a modal, for a visitor who must sign in on their way somewhere. */
export function onTheWayTo(returnTo: string | undefined, request: ModalRequest): OpenModal {
  return { ...request, returnTo };
}

export interface SiteState {
  viewer: Viewer;
  /** Every page starts as a guest's. This turns true once the browser has checked for a session. */
  sessionKnown: boolean;
  token: string | undefined;
  member: Member | undefined;
  modal: OpenModal | undefined;
  /** An object, so that the same text can be shown twice in a row. */
  toast: { text: string } | undefined;
  openModal: (modal: OpenModal) => void;
  closeModal: () => void;
  showToast: (text: string) => void;
}

/** One store per render, so that no state leaks between requests or tenants. */
export function createSiteStore(): StoreApi<SiteState> {
  return createStore<SiteState>()((set) => ({
    viewer: GUEST,
    sessionKnown: false,
    token: undefined,
    member: undefined,
    modal: undefined,
    toast: undefined,
    openModal: (request) =>
      set(({ modal }) => ({ modal: modal?.isPinned ? modal : { returnTo: modal?.returnTo, ...request } })),
    closeModal: () => set({ modal: undefined }),
    showToast: (text) => set({ toast: { text } }),
  }));
}
