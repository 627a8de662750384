import { useEffect, useEffectEvent, useState } from 'react';
import { NavigationType, useLocation, useNavigate, useNavigationType } from 'react-router-dom';
import type { StoreApi } from 'zustand';
import type { StudioInfo } from '@/shared/features/studio/endpoints/drafts';
import type { DraftStore } from './draft-types';
import { createViewStore, readView, type View, type ViewState, writeView } from './view-store';

/** The view, kept in the address with the site and the draft. Back returns to the section before. */
export function useAddress(info: StudioInfo, draft: DraftStore, usual: View): StoreApi<ViewState> {
  const { key, search } = useLocation();
  const move = useNavigationType();
  const navigate = useNavigate();
  const read = (): View => readView(new URLSearchParams(search), usual, info.languages);
  const [view] = useState(() => createViewStore(read()));

  const write = useEffectEvent((replace: boolean) => {
    const query = new URLSearchParams([
      ...(info.site.isFamily ? [['site', info.site.id]] : []),
      ['draft', draft.getState().id],
      ...writeView(view.getState(), usual),
    ]);
    void navigate({ search: `?${query.toString()}` }, { replace });
  });
  const returned = useEffectEvent(() => {
    if (move === NavigationType.Pop) view.setState(read());
  });

  useEffect(() => returned(), [key]);
  useEffect(() => view.subscribe((now, before) => write(now.section === before.section)), [view]);
  useEffect(() => {
    write(true);
    return draft.subscribe(({ id }, before) => id !== before.id && write(true));
  }, [draft]);
  return view;
}
