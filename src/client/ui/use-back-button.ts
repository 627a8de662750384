import { use, useEffect, useEffectEvent } from 'react';
import { UNSAFE_NavigationContext as NavigationContext } from 'react-router-dom';
import { addSheet } from './sheet-history';

declare const CloseWatcher: (new () => EventTarget & { destroy(): void }) | undefined;

/** Makes Back close a sheet and not leave the page. */
export function useBackButton(onClose: (() => void) | undefined): void {
  const close = useEffectEvent(() => onClose?.());
  const router = use(NavigationContext).navigator;
  // Only a router in memory has an index. The tab's history is then its host's, such as Storybook's.
  useEffect(() => ('index' in router ? undefined : addSheet(router, () => close())), [router]);
  // Chrome's Back skips an entry that was added before any tap, as a popup's is. Android offers this for it.
  useEffect(() => {
    if (typeof CloseWatcher === 'undefined') return;
    const watcher = new CloseWatcher();
    watcher.addEventListener('close', () => close());
    return () => watcher.destroy();
  }, []);
}
