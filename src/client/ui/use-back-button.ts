import { use, useEffect, useEffectEvent } from 'react';
import { UNSAFE_NavigationContext as NavigationContext, useLocation } from 'react-router-dom';
import { addSheet, matchSoon } from './sheet-history';

declare const CloseWatcher: (new () => EventTarget & { destroy(): void }) | undefined;

/** Makes Back close a sheet and not leave the page. */
export function useBackButton(onClose: (() => void) | undefined): void {
  const close = useEffectEvent(() => onClose?.());
  const router = use(NavigationContext).navigator;
  // Only a router in memory has an index. The tab's history is then its host's, such as Storybook's.
  const ownsHistory = !('index' in router);
  useEffect(() => (ownsHistory ? addSheet(router, () => close()) : undefined), [ownsHistory, router]);
  // A sheet that outlasts its page needs a new entry, but not before that page is drawn: its place is noted then.
  const { key } = useLocation();
  useEffect(() => void (ownsHistory && matchSoon()), [ownsHistory, key]);
  // Chrome's Back skips an entry that was added before any tap, as a popup's is. Android offers this for it.
  useEffect(() => {
    if (typeof CloseWatcher === 'undefined') return;
    const watcher = new CloseWatcher();
    watcher.addEventListener('close', () => close());
    return () => watcher.destroy();
  }, []);
}
